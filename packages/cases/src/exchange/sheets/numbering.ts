import { isLiteral } from "../../steps/parse.ts";
import { EXPECT_LABEL, readStep } from "../../steps/read-step.ts";
import { outsideQuotes } from "../wording.ts";

/** One step or result in a cell. */
export interface Item {
  number?: number;
  /** The 2 of `1.2`, or of a `(2)` under `1.`. */
  sub?: number;
  text: string;
  /** Which line of the cell it starts on, from 0. */
  line: number;
}

const N = "([\\d０-９]{1,3}|[一二三四五六七八九十]{1,3})";
const D = "([\\d０-９]{1,3})";
const marks = [
  `${N} ?(?:[.．。](?![\\d０-９])[)）]?|[、)）])`,
  `[(（] ?${N} ?[)）][.、]?`,
  // Unless words follow, 【1】 is a button.
  `[[【［]${D}[\\]】］](?![ ]?(?:is |are |按钮|已|未|$))[.、]?`,
  "([①-⑳⑴-⒛❶-❿])[.、]?",
  `(?:step|步骤) ?${N} ?(?:[.:：、)，-]| )`,
  `(?:预期结果|预期|期望|结果|expected|result) ?${D} ?[.:：、]`,
  `第${N}步[.:：、，,]?`,
  `${D}(?:[:：，,](?![\\d０-９])| ?[-–] )`,
  `#${D}[.:]? `,
].join("|");
const plainMark = new RegExp(`^(?:${marks})\\s*`, "i");
const laterMark = new RegExp(`(?<=[\\s;；。,，"]|\\p{sc=Han}(?![一二三四五六七八九十]))(?:${marks})`, "giu");
/** These may as well start a sentence: "2 秒内点击", "1.5 kg is shown". */
const doubtfulMark = /^(?:([\d０-９]{1,3})(?:[.．]|\s+|(?=\p{sc=Han}))|([a-z])[.)、] ?)/iu;
const dottedMark = /^(\d{1,2})\.(\d{1,2})(?:([.、)）])(?!\d)\s*|\s+|(?=\p{sc=Han}))/u;
/** `1-3.` and `1、2、` speak of what holds after the last of those steps. */
const spanMark = /^(?:\d{1,2} ?[-–~～、,，] ?){1,20}(\d{1,2})[.．、)）](?!\d)\s*/;
const labelAlone = new RegExp(`^(?:${EXPECT_LABEL}) ?[:：]$`, "i");
const bullet = /^(?:[-*+–]\s+|[•·●▪◆■]\s*|-(?=\p{sc=Han}))/u;

function numberOf(mark: RegExpMatchArray): number {
  const written = (mark.slice(1).find(Boolean) ?? "").normalize("NFKC");
  const digits = /\d+/.exec(written)?.[0];
  if (digits) return Number(digits);
  if (/[a-z]/i.test(written)) return written.toLowerCase().charCodeAt(0) - 96;
  if (/[❶-❿]/.test(written)) return written.charCodeAt(0) - "❶".charCodeAt(0) + 1;
  const digit = (text = ""): number => (text ? "一二三四五六七八九".indexOf(text) + 1 : 0);
  const [tens, units] = written.split("十");
  return units === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(units);
}

function style(mark: RegExpMatchArray): string {
  return mark[0]
    .normalize("NFKC")
    .trim()
    .replace(/[\d一二三四五六七八九十]+/, "n");
}

/** Tools with a rich-text editor export its paragraphs as HTML. */
function linesOf(cell: string): string[] {
  // Text that is copied from a web page brings no-break spaces.
  const text = cell.replaceAll("\u00a0", " ");
  if (!text.includes("<")) return text.split("\n");
  const masked = outsideQuotes(text);
  return text
    .replace(/<\/?(?:p|div|br|li|ol|ul) ?\/?>/gi, (tag, at: number) => (masked[at] === "<" ? "\n" : tag))
    .split("\n");
}

/** `1、点击“我的” 2、点击“登录”` on one line. Only a higher number, in the same style, starts another. */
function splitRunOn(line: string, gaps: boolean): string[] {
  const first = plainMark.exec(line);
  if (!first) return [line];
  const pieces: string[] = [];
  let [from, last] = [0, numberOf(first)];
  for (const mark of outsideQuotes(line).matchAll(laterMark)) {
    const number = numberOf(mark);
    const [before, after] = [line.slice(from, mark.index), line.slice(mark.index + mark[0].length)];
    const follows = gaps ? number > last && number < last + 30 : number === last + 1;
    // "is 3. Then…" ends a sentence, and 选择2、3 lists things.
    const isValue =
      /(?:\b(?:is|be|to|of|than)|为|是|等于) ?$/.test(before.slice(-8)) ||
      /^\s*(?:$|\d+(?:、|$))/.test(after);
    if (mark.index < first[0].length + 1 || !follows || isValue || style(mark) !== style(first)) continue;
    pieces.push(before.trim().replace(/[;；,，]$/, ""));
    [from, last] = [mark.index, number];
  }
  return [...pieces, line.slice(from)];
}

/** Whether a cell's numbers have no sure mark after them, as in "1 Tap…", "2 Type…". */
export function isLooselyNumbered(cell: string): boolean {
  const lines = cell.split("\n").flatMap((line) => line.trim() || []);
  return (
    lines.length > 1 &&
    lines.some((line) => !plainMark.test(line)) &&
    lines.every((line, index) => {
      const mark = plainMark.exec(line) ?? doubtfulMark.exec(line);
      return mark && numberOf(mark) === index + 1;
    })
  );
}

/** `results` are numbered with gaps. `loose` says that the steps beside them are loosely numbered. */
export function readItems(
  cell: string,
  results = false,
  loose = !results && isLooselyNumbered(cell),
): Item[] {
  const items: Item[] = [];
  const kind = results ? "expectation" : undefined;
  const lines = linesOf(cell);
  const lastNumbered = lines.findLastIndex((line) => plainMark.test(line.trim()));
  // "1.5 kg" is a number, unless the cell also has a "1.1" and a "1.2".
  const dotted = new Set(lines.map((line) => dottedMark.exec(line.trim())?.slice(1, 3).join(".")));
  let [outer, inner]: (string | undefined)[] = [];
  for (const [line, written] of lines.entries()) {
    const [subMark, major, minor, sure] = dottedMark.exec(written.trim()) ?? [];
    if (subMark && (sure || (dotted.has(`${major}.1`) && dotted.has(`${major}.2`)))) {
      items.push({
        number: Number(major),
        sub: Number(minor),
        text: written.trim().slice(subMark.length),
        line,
      });
      continue;
    }
    const span = results ? spanMark.exec(written.trim()) : null;
    for (const piece of span ? [written.trim()] : splitRunOn(written.trim(), results)) {
      const previous = items.at(-1);
      const doubtful = doubtfulMark.exec(piece);
      const isNext = doubtful && /[.．]$/.test(doubtful[0]) && numberOf(doubtful) - 1 === previous?.number;
      const isGroup =
        doubtful &&
        !/[.．]$/.test(doubtful[0]) &&
        (dotted.has(`${numberOf(doubtful)}.2`) ||
          (!results && previous?.sub && numberOf(doubtful) - 1 === previous.number));
      const isBeforeCheck = results && /^\d{1,2} ?(?:不?显示|提示)/.test(piece);
      const mark =
        span ?? plainMark.exec(piece) ?? (loose || isNext || isGroup || isBeforeCheck ? doubtful : null);
      const text = piece.slice(mark?.[0].length).trim().replace(bullet, "");
      if (mark) {
        const number = numberOf(mark);
        const own = style(mark) + (/^[①-⑳]/.test(piece) ? "○" : "");
        outer ??= own;
        const isSub =
          previous?.number !== undefined &&
          own !== outer &&
          (number === 1 || (own === inner && previous.sub === number - 1));
        if (isSub) inner = own;
        items.push(isSub ? { number: previous.number, sub: number, text, line } : { number, text, line });
      } else if (text === "") continue;
      else if (previous && !bullet.test(piece) && runsOn(previous, text, kind)) {
        const gap = previous.text === "" || /[\p{sc=Han}，、：]$/u.test(previous.text) ? "" : " ";
        previous.text += gap + text;
      } else {
        const isUnder = line < lastNumbered || /^\s/.test(written) || bullet.test(piece);
        items.push({ number: !results || isUnder ? previous?.number : undefined, text, line });
      }
    }
  }
  return (results ? withListsJoined(items) : items).filter(({ text }) => !isPlaceholder(text));
}

/** Joins a list to its lead-in. Cut off from "None of these is shown:", each item would mean the opposite. */
function withListsJoined(items: Item[]): Item[] {
  const joined: Item[] = [];
  let lead: Item | undefined;
  let separator = " ";
  for (const item of items) {
    if (lead && (item.number === undefined || item.number === lead.number)) {
      lead.text += separator + item.text;
      separator = "; ";
      continue;
    }
    joined.push(item);
    separator = " ";
    lead = /[:：]$/.test(item.text) && !labelAlone.test(item.text) ? item : undefined;
  }
  return joined;
}

/** A sentence that is wrapped over two lines is one step. */
function runsOn(previous: Item, text: string, kind: "expectation" | undefined): boolean {
  if (previous.text === "" || (previous.text.length < 30 && labelAlone.test(previous.text))) return true;
  const isWrapped =
    /[,，、]$/.test(previous.text) || /^(?:and|or|but|then|with|to|into|in|on|until|unless) /.test(text);
  if (!isWrapped || previous.text.length > 2000) return false;
  return readStep(text).text === text && !isLiteral(readStep(text, kind));
}

/** What people put in a cell to say that it is empty. */
export function isPlaceholder(text: string): boolean {
  return /^(?:|[-–—/\\]{1,3}|n\/?a|none|无|暂无|略)[.。]?$/i.test(text.trim());
}

export function isDitto(text: string): boolean {
  return /^(?:同上|同前|ditto|(?:same )?as above)[.。]?$/i.test(text.trim());
}
