import { createHash } from "node:crypto";
import type { DrawnLine } from "@tapproof/engine";
import { area, gap, intersect, type Point, type Rect, sameRow, textKey } from "@tapproof/protocol";
import { type Candidate, findLines } from "./find-lines.ts";
import { type Ink, inkOf, printed, thickestOf } from "./ink.ts";
import { crop, grown, type Pixels } from "./pixels.ts";
import { Recent } from "./recent.ts";
import { hasStrayLetter } from "./strays.ts";
import { type Attempt, type Language, recognise } from "./tesseract.ts";

type Reading = Omit<DrawnLine, "box"> & Attempt & { inkAt?: Point };

/** Each line is read at these heights and widths. Tesseract's confidence alone lets too many misreadings through. */
const stretches = [
  { height: 36, widen: 1 },
  { height: 48, widen: 1.18 },
  { height: 28, widen: 0.88 },
];
const leastConfidence = { eng: 96, chi_sim: 93 };
/** Below this height in pixels, a "3" and an "8" differ by less than JPEG blurs. */
const smallestSure = { eng: 9, chi_sim: 13 };
/** An outline closes the gaps in small letters, and makes a "1" of a "/", alike at every size of reading. */
const smallestOutlined = { eng: 22, chi_sim: 26 };
const mostLines = 120;
const margin = 2;
const [faintEdge, strongEdge] = [11, 60];

const unread = (box: Rect): DrawnLine => ({ text: "", sure: false, box });
const meets = (a: Rect, b: Rect): boolean => area(intersect(a, b)) > 0;

const known = new Recent<Reading>(2_000);

async function readAs(language: Language, ink: Ink): Promise<Reading> {
  const tall = ink.height - 2 * margin;
  let first: Attempt | undefined;
  let confidence = 100;
  for (const { height, widen } of stretches) {
    const attempt = await recognise(language, printed(ink, (widen * height) / tall, height / tall));
    first ??= attempt;
    confidence = Math.min(confidence, attempt.confidence);
    if (confidence < leastConfidence[language] || textKey(attempt.text) !== textKey(first.text))
      return { ...first, sure: false };
  }
  const text = first?.text ?? "";
  const smallest = (ink.outlined ? smallestOutlined : smallestSure)[language];
  const inItsScript = language === "eng" ? /[a-z\d]/i : /\p{sc=Han}/u;
  return { text, confidence, sure: inItsScript.test(text) && tall >= smallest };
}

async function readLine(line: Pixels): Promise<Reading> {
  const ink = inkOf(line);
  if (!ink) return { text: "", confidence: 0, sure: false };
  const inkAt = thickestOf(ink);
  const english = await readAs("eng", ink);
  if (english.sure) return { ...english, inkAt };
  const chinese = await readAs("chi_sim", ink);
  return { ...(chinese.sure || chinese.confidence > english.confidence ? chinese : english), inkAt };
}

/** Unread words of the same size stand a wide space away, and may be a part of the line. */
function mayGoOn({ box }: DrawnLine, { box: other, sure }: DrawnLine): boolean {
  const wordLike = other.width > 1.5 * other.height && Math.abs(other.height - box.height) < 0.4 * box.height;
  return !sure && wordLike && sameRow(box, other) && gap(box, other) < 2 * box.height;
}

async function readAll(pixels: Pixels, lines: Candidate[]): Promise<DrawnLine[]> {
  // Specks and sprites are about as wide as they are high, and come last.
  const inTurn = lines.toSorted((a, b) => b.box.width / b.box.height - a.box.width / a.box.height);
  const read: DrawnLine[] = [];
  for (const { box, cut } of inTurn.slice(0, mostLines)) {
    const line = crop(pixels, grown(box, margin));
    const key = `${line.width} ${createHash("sha256").update(line.data).digest("base64")}`;
    const { text, sure, inkAt } = await known.get(key, () => readLine(line));
    const ink = inkAt && { x: box.x - margin + inkAt.x, y: box.y - margin + inkAt.y };
    read.push({ text, sure: sure && !cut && ink !== undefined && !hasStrayLetter(pixels, box, ink), box });
  }
  const whole = read.map((line) => ({
    ...line,
    sure: line.sure && !read.some((other) => mayGoOn(line, other)),
  }));
  return [...whole, ...inTurn.slice(mostLines).map(({ box }) => unread(box))];
}

/** Every line of text in a picture, and every place that may hide one. */
export async function readLines(pixels: Pixels): Promise<DrawnLine[]> {
  const { lines, clutter } = findLines(pixels, faintEdge);
  const first = [...(await readAll(pixels, lines)), ...clutter.map(unread)];
  const doubtful = first.filter(({ sure }) => !sure);
  if (doubtful.length === 0) return first;
  // By their strong edges alone, letters come loose from soft scenery.
  const loosened = findLines(pixels, strongEdge).lines.filter(
    ({ box }) =>
      doubtful.some((line) => meets(line.box, box) && line.box.height > box.height * 1.5) &&
      !first.some((line) => line.sure && meets(line.box, box)),
  );
  // A letter may have stayed behind in the scenery, so these are guesses, by which a secret is still hidden.
  const guesses = await readAll(pixels, loosened);
  return [...first, ...guesses.map((line) => ({ ...line, sure: false }))];
}
