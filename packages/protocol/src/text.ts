const closingPunctuation = new Set(".,!?:;。、~");

const folds = new Map<string, string>();
const keys = new Map<string, string>();
const mostKept = 100_000;
const longestKept = 100;

/** Each screen has most of the texts of the one before it, and folding is slow. */
function recall(known: Map<string, string>, text: string, make: (text: string) => string): string {
  const kept = known.get(text);
  if (kept !== undefined) return kept;
  const made = make(text);
  if (known.size >= mostKept) known.clear();
  if (text.length <= longestKept) known.set(text, made);
  return made;
}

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
  return recall(folds, text, foldOf);
}

function foldOf(text: string): string {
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

/** Two texts say the same if their keys are equal. A space between digits stays: "1 5" is not "15". */
export function textKey(text: string): string {
  return recall(keys, text, keyOf);
}

function keyOf(text: string): string {
  const packed = fold(text).replace(/(?<!\p{Nd}) | (?!\p{Nd})/gu, "");
  let end = packed.length;
  while (end > 0 && closingPunctuation.has(packed.charAt(end - 1))) end--;
  return end === 0 ? packed : packed.slice(0, end);
}
