import { type Message, MessageError, message } from "@tapproof/messages";
import type { Variables } from "../suite.ts";
import { DATE_WORD, readDateRequest, writeDate } from "./dates.ts";
import { narrow } from "./width.ts";

/** What `${unique}` and the dates are made from, for one attempt at a case. */
export interface BuiltInSource {
  /** Since 1970. */
  nowMs: number;
  /** For dates, unless a variable named `timezone` gives another. */
  timeZone: string;
  /** At least 24 random bytes. */
  random: Uint8Array;
}

export class BadValue extends MessageError {
  override readonly name = "BadValue";
}

/** The source is passed along with the variables, under names that no `${…}` can spell. */
export function builtInVariables({ nowMs, timeZone, random }: BuiltInSource): Variables {
  const seed = random.reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n);
  return { $now: String(nowMs), $zone: timeZone, $seed: String(seed) };
}

const [letters, digits] = ["abcdefghijklmnopqrstuvwxyz", "0123456789"];
const unique =
  /^(?:unique|唯一值?)(?: *: *(?=.)(\d{1,2})? *[位个]? *(?:(digits|数字)|(letters|字母)|characters|字符)?)?$/;
const [shortest, usual, longest] = [4, 10, 32];

/** The characters that each place may hold. A name starts with a letter, and a number never with 0. */
function alphabetsFor(name: string): string[] | undefined {
  const found = unique.exec(narrow(name));
  const length = Number(found?.[1] ?? usual);
  if (!found || length < shortest || length > longest) return undefined;
  const [first, rest] = found[2]
    ? [digits.slice(1), digits]
    : [letters, found[3] ? letters : letters + digits];
  return Array.from({ length }, (_, at) => (at === 0 ? first : rest));
}

export function isBuiltIn(name: string): boolean {
  return (alphabetsFor(name) ?? readDateRequest(name)) !== undefined;
}

export function builtInValue(name: string, variables: Variables): string | undefined {
  const { $now, $zone, $seed } = variables;
  if ($seed === undefined) return undefined;
  const date = readDateRequest(name);
  if (date) {
    const zone = (variables.timezone ?? variables.时区 ?? $zone ?? "").trim();
    try {
      return writeDate(date, Number($now), zone);
    } catch (cause) {
      throw new BadValue(message("variable.bad-time-zone", { name, zone }), { cause });
    }
  }
  let rest = BigInt($seed);
  return alphabetsFor(name)
    ?.map((alphabet) => {
      const place = rest % BigInt(alphabet.length);
      rest /= BigInt(alphabet.length);
      return alphabet.charAt(Number(place));
    })
    .join("");
}

const meantAsDate = new RegExp(`^(?:${DATE_WORD}) *(?:[-+:：＋－]|$)`, "i");

/** For a name that begins like a built-in one, and is not. */
export function builtInHint(name: string): Message | undefined {
  if (isBuiltIn(name)) return undefined;
  if (/^(?:unique|唯一值?) *(?:[:：]|$)/i.test(name))
    return message("variable.unique-forms", { shortest, longest });
  return meantAsDate.test(name) ? message("variable.date-forms") : undefined;
}
