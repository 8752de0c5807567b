import { randomUUID } from "node:crypto";
import { makeStorage, postgresUrl } from "@tapproof/testkit/server/harness";

const {
  TAPPROOF_TEST_S3_URL: s3Url,
  TAPPROOF_TEST_S3_KEY: key,
  TAPPROOF_TEST_S3_SECRET: secret,
} = process.env;

/** A new folder in the tests' bucket, if they have one. */
export function s3Env(): Record<string, string> | undefined {
  if (!s3Url) return undefined;
  return {
    TAPPROOF_S3_URL: `${s3Url}/${randomUUID()}/`,
    AWS_ACCESS_KEY_ID: key,
    AWS_SECRET_ACCESS_KEY: secret,
  };
}

export const embeddedStorage = () => makeStorage({ embedded: true });

export async function sharedStorage() {
  const storage = await makeStorage({ embedded: false });
  Object.assign(storage.env, s3Env());
  return storage;
}

export const setUps = [
  { name: "the embedded database and the disk", make: embeddedStorage },
  ...(postgresUrl ? [{ name: `PostgreSQL and ${s3Url ? "S3" : "the disk"}`, make: sharedStorage }] : []),
];
