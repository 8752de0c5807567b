const closingPunctuation = new Set(".,!?:;。、~");

/** One form for a word and its capitals, which may spell it otherwise: ß as SS, i as İ, and Greek with no accents. */
export function caseless(text: string): string {
  return text
    .toUpperCase()
    .toLowerCase()
    .replace(/i\u0307|[άέήίόύώ]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replaceAll("ς", "σ");
}

/** Folds what a reader does not tell apart: letter case, character width, and styles of quote and dash. */
export function fold(text: string): string {
  // Normalizing alone would make 102 of 10².
  return caseless(text.replace(/(?<=\d)[⁰¹²³⁴-⁹₀-₉①-⑳¼-¾]/g, "^$&").normalize("NFKC"))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑‒–—−]/g, "-")
    .replace(/。/g, ".")
    .replace(/\s+/g, " ")
    .trim();
}

/** Each screen has most of the texts of the one before it, and folding is slow. */
const keys = new Map<string, string>();
const mostKeys = 100_000;
const longestKept = 100;

/** Two texts say the same if their keys are equal. A space between digits stays: "1 5" is not "15". */
export function textKey(text: string): string {
  const known = keys.get(text);
  if (known !== undefined) return known;
  const key = keyOf(text);
  if (keys.size >= mostKeys) keys.clear();
  if (text.length <= longestKept) keys.set(text, key);
  return key;
}

function keyOf(text: string): string {
  const packed = fold(text).replace(/(?<!\p{Nd}) | (?!\p{Nd})/gu, "");
  let end = packed.length;
  while (end > 0 && closingPunctuation.has(packed.charAt(end - 1))) end--;
  return end === 0 ? packed : packed.slice(0, end);
}
