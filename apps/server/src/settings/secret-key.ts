import { createHash, randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Message, message } from "@tapproof/messages";
import { createFile, describeFileError, InputError } from "@tapproof/runner";
import type { ServerOptions } from "../options.ts";

async function readKeyFile(file: string): Promise<string> {
  await createFile(file, randomBytes(32).toString("hex"), 0o600);
  return readFile(file, "utf8");
}

/** The file's text and the variable are read alike, so either can be copied into the other. */
export async function readSecretKey({ env, dataDir }: ServerOptions): Promise<Buffer> {
  const file = join(dataDir, "secret.key");
  const unusable = (problem: Message): never => {
    throw new InputError(message("secret-key.unusable-file", { file, problem }));
  };
  const text =
    env.TAPPROOF_SECRET_KEY?.trim() ||
    (await readKeyFile(file).catch((error: unknown) => unusable(describeFileError(error))));
  return createHash("sha256")
    .update(text.trim() || unusable(message("secret-key.empty")))
    .digest();
}
