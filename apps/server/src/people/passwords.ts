import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";

/** One of OWASP's settings. A stored hash begins with 1, so that a later release can choose another. */
const cost = { N: 2 ** 14, r: 8, p: 5 };
const hashBytes = 32;

function derive(password: string, salt: string): Promise<Buffer> {
  const hash = promisify<string, string, number, typeof cost, Buffer>(scrypt);
  // An input method may give the same letters in full width, or an accent as a mark of its own.
  return hash(password.normalize("NFKC"), salt, hashBytes, cost);
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return `1.${salt}.${(await derive(password, salt)).toString("base64url")}`;
}

/** Takes as long when no hash is stored, so that the time does not reveal who has an account. */
export async function isPassword(password: string, stored: string | null | undefined): Promise<boolean> {
  const [, salt = "", hash] = stored?.split(".") ?? [];
  const given = await derive(password, salt);
  return hash !== undefined && timingSafeEqual(given, Buffer.from(hash, "base64url"));
}
