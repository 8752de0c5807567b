import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, test } from "vitest";
import { readSecretKey } from "../src/settings/secret-key.ts";

test("servers that start together on one folder all get one key, which only its owner can read", async () => {
  const options = { env: {}, dataDir: scratchFolder() };
  const keys = await Promise.all(Array.from({ length: 8 }, () => readSecretKey(options)));
  expect(keys).toEqual(Array(8).fill(await readSecretKey(options)));
  expect(readdirSync(options.dataDir)).toEqual(["secret.key"]);
  expect(statSync(join(options.dataDir, "secret.key")).mode & 0o777).toBe(0o600);
});
