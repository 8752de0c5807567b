import { type Message, message } from "@tapproof/messages";
import { fold } from "@tapproof/protocol";

/*
 * Wildcard patterns: `Order <6 digits> placed*`. Every place that a pattern can have reached is followed at once,
 * so the cost is the text's length times the pattern's, whatever either holds.
 */

interface Item {
  fits(character: string): boolean;
  /** It may be passed over, or taken any number of times. */
  loops?: boolean;
}

const anyOf = (characters: RegExp, loops?: boolean): Item => ({ fits: (one) => characters.test(one), loops });
const kinds: [words: RegExp, characters: RegExp][] = [
  [/^(?:digits?|数字)$/, /\p{Nd}/u],
  [/^(?:letters?|字母)$/, /\p{L}/u],
  [/^(?:characters?|text|字符|文字)$/, /./su],
];
const piece = /\\([*<\\])|(\*)|<(\d{1,2})? ?[位个]? ?([\p{L}]{1,10})>|(.)/gsu;
const closing = anyOf(/[.,!?:;、~]/, true);

function placeholder(count: string | undefined, word: string): Item[] | undefined {
  if (count === undefined && /^(?:number|数值|金额)$/.test(word))
    return [anyOf(/\p{Nd}/u), anyOf(/[\p{Nd}.,٫٬]/u, true)];
  const characters = kinds.find(([words]) => words.test(word))?.[1];
  if (!characters) return undefined;
  if (count !== undefined) return Array.from({ length: Number(count) }, () => anyOf(characters));
  return /^(?:digit|letter|character)$/.test(word)
    ? [anyOf(characters)]
    : [anyOf(characters), anyOf(characters, true)];
}

/** As elsewhere, spacing and closing punctuation make no difference. */
function itemsOf(pattern: string): Item[] {
  const literally = (text: string): Item[] =>
    [...text].map((one) => ({ fits: (other) => other === one, loops: one === " " }));
  const folded = fold(pattern);
  let end = folded.length;
  while (end > 1 && closing.fits(folded.charAt(end - 1))) end--;
  const items = [...folded.slice(0, end).matchAll(piece)].flatMap(([whole, escaped, star, count, word]) =>
    star ? [anyOf(/./su, true)] : (word && placeholder(count, word)) || literally(escaped ?? whole),
  );
  return [...items, closing];
}

/** A test of whether the whole of a text fits the pattern. */
export function patternMatcher(pattern: string): (text: string) => boolean {
  const items = itemsOf(pattern);
  const reach = (places: Set<number>): Set<number> => {
    for (const place of places) if (items[place]?.loops) places.add(place + 1);
    return places;
  };
  return (text) => {
    let places = reach(new Set([0]));
    for (const character of fold(text).replace(/(?<!\p{Nd}) | (?!\p{Nd})/gu, "")) {
      const next = new Set<number>();
      for (const place of places) {
        const item = items[place];
        if (item?.fits(character)) next.add(item.loops ? place : place + 1);
      }
      if (next.size === 0) return false;
      places = reach(next);
    }
    return places.has(items.length);
  };
}

/** A pattern that only this text fits. */
export function escapePattern(text: string): string {
  return text.normalize("NFKC").replace(/[*<\\]/g, "\\$&");
}

/** A regular expression would never match, and so would pass every check of absence. */
export function flawInPattern(pattern: string): Message | undefined {
  const bare = pattern.replace(/\$\{[^{}]*\}|\\[*<\\]/g, "x");
  const unknown = [...fold(bare).matchAll(piece)].find(
    ([, , , count, word]) => word && !placeholder(count, word),
  );
  if (unknown) return message("step.unknown-placeholder", { placeholder: unknown[0] });
  return /\\.|(?<!\.)\.[*+]|\[[^[\]]*\w-\w[^[\]]*\]|^\^|\([^()]*\|[^()]*\)/.test(bare)
    ? message("step.regular-expression")
    : undefined;
}
