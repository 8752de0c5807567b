import { type Message, message } from "@tapproof/messages";
import { excerpt } from "../problems.ts";
import { narrow, westernDigits } from "./width.ts";

export type NumberReading =
  { kind: "one"; value: number } | { kind: "none" } | { kind: "ambiguous"; reason: Message };

/** Only a no-break space groups digits: across a plain one they may be two numbers. */
const digitRun = /(?:(?<![\p{L}\d.])\.)?\d+(?:[.,'’]\d+|[\u00a0\u202f\u2009]\d{3}(?!\d))*/gu;
const currency = String.raw`(?:[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CNY|RMB|JPY|CHF)`;
const minusBefore = new RegExp(
  String.raw`(?<lead>.?)(?<gap>\s*)[-−–﹣](?<space>\s*)(?<unit>${currency}\s*)?$`,
  "u",
);
const currencyAtEnd = new RegExp(`${currency}$`, "u");
const hasCurrency = new RegExp(`${currency}|元`, "u");
const unit = String.raw`(?:\s?(?:${currency}|元)\s?)?`;
const minusAfter = new RegExp(String.raw`^${unit}(?<space>\s?)[-−–]${unit}\s*$`, "u");
const bracketBefore = new RegExp(String.raw`^(?<lead>.*?)${unit}\(\s?${unit}$`, "su");
const bracketAfter = new RegExp(String.raw`^${unit}[%k]?\s?\)`, "u");

/** Each spelling, and what marks its decimals. The first that fits decides. */
const spellings: [RegExp, "." | ","][] = [
  [/^(?:\d*\.)?\d+$/, "."],
  [/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/, "."],
  [/^[1-9]\d?(?:,\d{2})+,\d{3}(?:\.\d+)?$/, "."],
  [/^[1-9]\d{0,2}(?:['’\s]\d{3})+(?:\.\d+)?$/, "."],
  [/^[1-9]\d{0,2}(?:['’\s]\d{3})+,\d+$/, ","],
  [/^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/, ","],
  [/^(?:\d+,\d{1,2}|0,\d+)$/, ","],
];

const magnitudes: [RegExp, number][] = [
  [/^\s?[万萬][亿億]/, 12],
  [/^\s?[亿億]/, 8],
  [/^\s?千[万萬]/, 7],
  [/^\s?百[万萬]/, 6],
  [/^\s?[万萬]/, 4],
  [/^\s?千(?![克米瓦卡焦帕赫])/, 3],
  [/^k(?![a-z])/i, 3],
  [/^\sthousand\b/i, 3],
  [/^\smillion\b/i, 6],
  [/^\sbillion\b/i, 9],
];

/** The one number in a text, as an app prints it. */
export function readNumber(printed: string): NumberReading {
  // Between ordinary digits, a full-width comma parts two clauses.
  const text = westernDigits(narrow(printed.replace(/(?<![０-９])，/g, "、").replace(/\p{Cf}/gu, "")));
  const [found, another] = text.matchAll(digitRun);
  if (!found) return { kind: "none" };
  const digits = found[0];
  if (another)
    return ambiguous(message("number.several", { first: excerpt(digits), second: excerpt(another[0]) }));

  const before = text.slice(Math.max(0, found.index - 24), found.index);
  const after = text.slice(found.index + digits.length).slice(0, 12);
  const plain = plainDigits(digits);
  if (plain === undefined) return ambiguous(message("number.malformed", { digits: excerpt(digits) }));
  const exponent = magnitudes.find(([suffix]) => suffix.test(after))?.[1] ?? 0;
  const pointIsDecimal = exponent > 0 || /[$¥£]\s?$/.test(before) || /^\s?[\p{sc=Han}%]/u.test(after);
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits) && !pointIsDecimal) {
    return ambiguous(message("number.unclear-point", { digits }));
  }
  if (/^(?:(?:[MBw]|\s[kKMw])(?![A-Za-z/])|[MBw]\/|\s?[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹])/.test(after)) {
    return ambiguous(message("number.unclear-suffix", { digits: excerpt(digits) }));
  }
  const sign = signOf(before);
  if (!sign) return ambiguous(message("number.unclear-dash", { digits: excerpt(digits) }));
  const booked = accountingSign(before, digits, after);
  if (!booked) return ambiguous(message("number.unclear-sign", { digits: excerpt(digits) }));
  const size = Number(`${plain}e${exponent}`);
  if (size > Number.MAX_SAFE_INTEGER)
    return ambiguous(message("number.too-long", { digits: excerpt(digits) }));
  return { kind: "one", value: size === 0 ? 0 : Math.min(sign, booked) * size };
}

/** The digits with no grouping and a decimal point, if they are spelled as one number. */
export function plainDigits(digits: string): string | undefined {
  const decimalMark = spellings.find(([spelling]) => spelling.test(digits))?.[1];
  if (!decimalMark) return undefined;
  return decimalMark === "."
    ? digits.replace(/[^\d.]/g, "")
    : digits.replace(/[^\d,]/g, "").replace(",", ".");
}

function signOf(before: string): 1 | -1 | undefined {
  const dash = minusBefore.exec(before);
  if (!dash) return 1;
  const { lead = "", gap, space, unit } = dash.groups ?? {};
  if (currencyAtEnd.test(before.slice(0, dash.index + lead.length))) return -1;
  // "Total - 3" and "- 3 items" may use the dash as punctuation. "Total: - 3" and "- $3" do not.
  if (space) return lead === ":" || (lead === "" && unit) ? -1 : undefined;
  const isHyphen = !gap && !unit && /[A-Za-z]/.test(lead);
  return isHyphen ? 1 : -1;
}

/** Accounts write a negative amount as "($45.00)" or "12,00- €". "Cart (3)" is a count, and "12,-" a whole price. */
function accountingSign(before: string, digits: string, after: string): 1 | -1 | undefined {
  const hasCents = /[.,]\d\d$/.test(digits);
  const isMoney = hasCents || hasCurrency.test(before.slice(-5) + after.slice(0, 5));
  if (/^\s?[CD]R\b/.test(after)) return undefined;
  const dash = minusAfter.exec(after)?.groups;
  if (dash) return isMoney && !dash.space ? -1 : undefined;
  const lead = bracketBefore.exec(before)?.groups?.lead;
  if (lead === undefined || !bracketAfter.test(after)) return 1;
  // After a name, brackets may as well hold an aside: "Tea ($4.50)", "Reviews (1,200)".
  const isAside = /\p{L}\s*$/u.test(lead);
  if (isMoney) return isAside ? undefined : -1;
  return isAside || /^\d+$/.test(digits + after.replace(/\).*/s, "")) ? 1 : undefined;
}

function ambiguous(reason: Message): NumberReading {
  return { kind: "ambiguous", reason };
}
