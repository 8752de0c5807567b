import { randomBytes } from "node:crypto";
import { chmod, readFile } from "node:fs/promises";
import { join } from "node:path";
import { createFile, InputError, unwritable } from "@tapproof/runner";
import { z } from "zod";
import { t } from "./strings.ts";

const pairingSchema = z.object({
  token: z.string().regex(/^[!-~]{16,200}$/),
  port: z.number().int().min(1).max(65_535),
});
export type Pairing = z.infer<typeof pairingSchema>;

const defaultPort = 7420;
const ownerOnly = 0o600;

async function readOrCreate(file: string): Promise<Uint8Array> {
  // In hex, so that it never starts with a dash and can be typed on a phone in one letter case.
  const fresh: Pairing = { token: randomBytes(16).toString("hex"), port: defaultPort };
  await createFile(file, `${JSON.stringify(fresh, null, 2)}\n`, ownerOnly);
  await chmod(file, ownerOnly);
  return readFile(file);
}

/** The token and the port stay the same from run to run, so that a phone is paired only once. */
export async function loadPairing(dataDir: string): Promise<Pairing> {
  const file = join(dataDir, "pairing.json");
  const bytes = await readOrCreate(file).catch(unwritable(dataDir));
  try {
    return pairingSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new InputError(t.badPairing(file));
  }
}
