const cardinals = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const ordinals = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(
  " ",
);
const chineseDigits = "零一二三四五六七八九";
const otherCounts: Record<string, number> = { a: 1, once: 1, twice: 2, "half a": 0.5, 半: 0.5 };

export const COUNT = `(?:\\d+(?:\\.\\d+)?|${cardinals.join("|")}|half a|a|[${chineseDigits}两十百]+|半)`;
export const TIMES = `(?<count>once|twice|${COUNT}(?= times?))(?: times?)?`;
export const ORDINAL = `(?:${ordinals.join("|")}|last|\\d+(?:st|nd|rd|th))`;

const units: [string, number][] = [
  ["ms|msecs?|milliseconds?|毫秒", 1],
  ["s|secs?|seconds?|秒钟?", 1_000],
  ["mins?|minutes?|分钟", 60_000],
  ["hours?|个?小时", 3_600_000],
];
const UNIT = units.map(([names]) => names).join("|");
export const DURATION = `${COUNT} ?(?:${UNIT})`;
const duration = new RegExp(`^(${COUNT}) ?(${UNIT})$`, "i");

export function readCount(words: string): number | undefined {
  const word = words.toLowerCase();
  if (/^\d/.test(word)) return Number.parseFloat(word);
  if (cardinals.includes(word)) return cardinals.indexOf(word) + 1;
  return otherCounts[word] ?? readChinese(word.replaceAll("两", "二"));
}

/** 1 is the first and -1 the last. */
export function readOrdinal(words: string): number | undefined {
  const word = words.toLowerCase();
  if (word === "last") return -1;
  const ordinal = ordinals.indexOf(word) + 1 || readCount(word);
  return ordinal && Number.isSafeInteger(ordinal) ? ordinal : undefined;
}

export function readMilliseconds(words: string): number | undefined {
  const [, amount = "", unit = ""] = duration.exec(words) ?? [];
  const count = readCount(amount);
  const scale = units.find(([names]) => new RegExp(`^(?:${names})$`, "i").test(unit))?.[1];
  return count === undefined || scale === undefined ? undefined : Math.round(count * scale);
}

function readChinese(word: string): number | undefined {
  // 一百二 (120, in speech) and 两三 ("two or three") fit neither alternative, and so are not guessed at.
  const match =
    /^(?:([一二三四五六七八九])百(?:$|零(?=.$)|(?=.十)))?(?:([一二三四五六七八九])?(十))?([一二三四五六七八九])?$/.exec(
      word,
    );
  if (!match || word === "") return undefined;
  const [, hundreds = "零", tens = "一", ten, ones = "零"] = match;
  const digit = (character: string): number => chineseDigits.indexOf(character);
  return digit(hundreds) * 100 + (ten ? digit(tens) * 10 : 0) + digit(ones);
}
