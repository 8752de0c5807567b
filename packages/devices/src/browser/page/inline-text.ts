import { endsInNegation, runsOn, soundsLike } from "@tapproof/cases/vocabulary";
import { gap, type Rect, sameRow, union } from "@tapproof/protocol";
import { type Clip, mostlyInside } from "./clipping.ts";
import { native } from "./dom.ts";
import { isClear } from "./paint.ts";
import { isMasked } from "./semantics.ts";

/** A text node, or the content of a `::before` or `::after`. */
export interface Fragment {
  text: string;
  source: Node;
  element: Element;
  /** One box for each line that it takes. None for white space. */
  boxes: Rect[];
  clip: Clip;
  fontSize: number;
  /** All of a text whose last lines are cut off. */
  uncut?: string;
  /** It is a pseudo-element's, and its box is a guess. */
  generated?: { apart: boolean; counted: boolean };
}

/** Fragments that a person reads as one text. */
export interface Phrase {
  text: string;
  /** The fragments that are more than white space. */
  fragments: [Fragment, ...Fragment[]];
  rect: Rect;
}

/** The browser keeps every range up to date until it is collected, so one serves for all. */
const range = new Range();
const pictureOnly = /^[\p{Extended_Pictographic}\p{So}\p{Mn}\p{Cf}\s›‹»«×·•|]+$/u;
const endsField = /[:：·•|]\s*$/;
const negatesNext = (text: string): boolean => endsInNegation(text) || soundsLike("halfNegation", text);

/** How far apart two pieces of one line are, in letter heights. Undefined if they are on two lines, or it is unknown. */
function gapBetween(last: Fragment, next: Fragment): number | undefined {
  const [left, right] = [last.boxes.at(-1), next.boxes[0]];
  if (!left || !right || last.generated || next.generated || !sameRow(left, right)) return undefined;
  return Math.max(right.x - left.x - left.width, left.x - right.x - right.width) / next.fontSize;
}

/**
 * `Not <b>sent</b>` is one phrase. A name and a price that only share a line are two: each has an element of its
 * own, or they are set apart by a margin, a colon or an icon.
 */
function startsAnew(last: Fragment, next: Fragment, between: string, allWrapped: boolean): boolean {
  if (negatesNext(last.text)) return false;
  if (last.generated?.apart || next.generated?.apart) return true;
  if (last.element === next.element || between.includes("\n")) return false;
  if (endsField.test(last.text) && !/\d[:：]$/.test(last.text)) return true;
  if (pictureOnly.test(last.text) || pictureOnly.test(next.text)) return true;
  if ((gapBetween(last, next) ?? 0) > 0.6) return true;
  return allWrapped && between !== "" && !/^\s*\p{Ll}/u.test(next.text);
}

/** What `next` adds where its figures follow those of `last`. `line` is all the text around them. */
function afterFigures(last: Fragment, next: Fragment, line: string): string {
  const [left, right] = [last.boxes.at(-1), next.boxes[0]];
  if (!left || !right || last.element === next.element) return next.text;
  const struck = ({ element }: Fragment): boolean =>
    getComputedStyle(element).textDecorationLine.includes("line-through");
  if (struck(last) !== struck(next)) return ` ${next.text}`;
  const small = next.fontSize < 0.85 * last.fontSize;
  const lift = (left.y + left.height / 2 - right.y - right.height / 2) / last.fontSize;
  const cents = small && /(^|[^.,\d])[\d,]+$/.test(last.text) && /^\d\d$/.test(next.text);
  // Small figures are the cents of a price. Anywhere else, raised ones are a power or a footnote.
  if (cents && (/[\p{Sc}元]|\b[A-Z]{3}\b/u.test(line) || lift < 0.15)) return `.${next.text}`;
  if (lift < 0.15 && (lift > -0.25 || !small)) return next.text;
  const signs = lift > 0 ? "⁰¹²³⁴⁵⁶⁷⁸⁹" : "₀₁₂₃₄₅₆₇₈₉";
  return next.text.replace(/^[-−]/, "⁻").replace(/\d/g, (digit) => signs.charAt(Number(digit)));
}

/** What `next` adds to a text that ends in `last`, with no white space between them. */
function continuation(last: Fragment, next: Fragment, line: () => string): string {
  const figures = /\d$/.test(last.text) && /^[-−]?\d/.test(next.text);
  const letters = /[\p{L}\p{N}]$/u.test(last.text) && /^[\p{L}\p{N}]/u.test(next.text);
  if (last.generated || next.generated || !(figures || letters)) return next.text;
  const apart = gapBetween(last, next);
  const added = figures ? afterFigures(last, next, line()) : next.text;
  // A margin, or the end of a line between two elements, parts words as a space does.
  const parted = apart === undefined ? figures && last.element !== next.element : apart > 0.18;
  return parted && added === next.text ? ` ${added}` : added;
}

/** Two texts in boxes of their own, as one, if either would mislead without the other. */
export function joinedAcrossBoxes(left: Phrase, right: Phrase): Phrase | undefined {
  const [last = left.fragments[0], next] = [left.fragments.at(-1), right.fragments[0]];
  const joined = (added: string): Phrase => ({
    text: left.text + added,
    fragments: [...left.fragments, ...right.fragments],
    rect: union(left.rect, right.rect),
  });
  const size = Math.max(last.fontSize, next.fontSize);
  if (!sameRow(left.rect, right.rect)) {
    const below = right.rect.y > left.rect.y && gap(left.rect, right.rect) < 0.6 * size;
    return below && runsOn(left.text, right.text) ? joined(` ${right.text}`) : undefined;
  }
  const gapEm = (right.rect.x - left.rect.x - left.rect.width) / size;
  if (gapEm < -0.2 || gapEm > 0.6) return undefined;
  const signed = gapEm < 0.35 && /^[-−+\p{Sc}]+$/u.test(left.text) && /^\p{Sc}?\d/u.test(right.text);
  const inWord = gapEm < 0.05 && /[\p{Ll}\p{Lu}]$/u.test(last.text) && /^\p{Ll}/u.test(next.text);
  if (signed || inWord) return joined(right.text);
  if (gapEm < 0.15 && /\d[.,]?$/.test(left.text) && /^([.,]?\d|[%万])/.test(right.text)) {
    const figures = /\d$/.test(left.text) && /^\d/.test(right.text);
    return joined(
      figures ? afterFigures(last, { ...next, text: right.text }, left.text + right.text) : right.text,
    );
  }
  return negatesNext(left.text) ? joined(` ${right.text}`) : undefined;
}

/** How many characters come before the first line that is cut off. */
function lengthInReach(node: Text, lastLine: Rect): number {
  let [shown, hidden] = [0, node.length];
  while (shown < hidden) {
    const middle = (shown + hidden + 1) >> 1;
    range.setStart(node, 0);
    range.setEnd(node, middle);
    if (range.getBoundingClientRect().bottom <= lastLine.y + lastLine.height + 1) shown = middle;
    else hidden = middle - 1;
  }
  return shown;
}

/** Letters in this style are painted as letters. Some fonts draw a word, such as "delete", as a picture. */
export function isInked(element: Element, style: CSSStyleDeclaration, text: string): boolean {
  const mayBeIcon = /^\s*[a-z\d_]+\s*$/.test(text);
  return (
    style.visibility === "visible" &&
    !isClear(element, style) &&
    !(mayBeIcon && /material (icons|symbols)/i.test(style.fontFamily))
  );
}

/** Capitals differ by language: "ß" becomes "SS", and in Turkish "i" becomes "İ". */
export function asDrawn(text: string, style: CSSStyleDeclaration): string {
  if (isMasked(style)) return text.replace(/./gu, "•");
  const { textTransform } = style;
  // Capitals at the start of words alone change no text that a step would tell apart.
  if (textTransform !== "uppercase" && textTransform !== "lowercase") return text;
  const language = /^"([a-z]{2,3})\b/i.exec(style.getPropertyValue("-webkit-locale"))?.[1] ?? "en";
  return textTransform === "uppercase" ? text.toLocaleUpperCase(language) : text.toLocaleLowerCase(language);
}

/** None if the text cannot be seen. */
export function fragmentOf(node: Text, element: Element, style: CSSStyleDeclaration, clip: Clip): Fragment[] {
  const keepsLines = node.data.includes("\n") && /^pre|break-spaces/.test(style.whiteSpace);
  const spaces = keepsLines ? /[^\S\n]+/g : /\s+/g;
  const spaced = (data: string): string => data.replace(/\p{Co}/gu, "").replace(spaces, " ");
  const written = spaced(node.data);
  if (!written.trim()) return [{ text: written, source: node, element, clip, fontSize: 0, boxes: [] }];
  if (!isInked(element, style, written)) return [];
  const read = (data: string): string => asDrawn(spaced(data), style);
  const text = asDrawn(written, style);
  const fragment = { text, source: node, element, clip, fontSize: Number.parseFloat(style.fontSize) };
  range.selectNodeContents(node);
  // A plain object is quicker to read than the browser's own.
  const lines = Array.from(range.getClientRects(), ({ x, y, width, height }) => ({ x, y, width, height }));
  const boxes = lines.filter((box) => mostlyInside(box, clip.reach));
  const lastLine = boxes.at(-1);
  if (!lastLine) return [];
  if (lines.every((line) => line.y < lastLine.y + lastLine.height - 1 || line.width < 2))
    return [{ ...fragment, boxes }];
  return [
    {
      ...fragment,
      boxes,
      text: `${read(node.data.slice(0, lengthInReach(node, lastLine)))}…`,
      uncut: text.trim(),
    },
  ];
}

export function phrasesOf(run: Fragment[], owner: Element): Phrase[] {
  const allWrapped = run.every((fragment) => fragment.boxes.length === 0 || fragment.element !== owner);
  const phrases: Phrase[] = [];
  // What is written above a word, to say how it sounds, is no part of its line.
  const notes: Phrase[] = [];
  let between = "";
  let whole: string | undefined;
  const line = (): string => {
    whole ??= run.map(({ text }) => text).join("");
    return whole;
  };
  for (const fragment of run) {
    if (fragment.boxes.length === 0) {
      between += fragment.text;
      continue;
    }
    const rect = fragment.boxes.reduce(union);
    if (native(fragment.element).localName === "rt") {
      notes.push({ text: fragment.text, fragments: [fragment], rect });
      continue;
    }
    const phrase = phrases.at(-1);
    const last = phrase?.fragments.at(-1);
    if (phrase && last && !startsAnew(last, fragment, between, allWrapped)) {
      const space =
        between.includes("\n") && runsOn(last.text, fragment.text) ? between.replaceAll("\n", " ") : between;
      phrase.text += between ? space + fragment.text : continuation(last, fragment, line);
      phrase.fragments.push(fragment);
      phrase.rect = union(phrase.rect, rect);
    } else phrases.push({ text: fragment.text, fragments: [fragment], rect });
    between = "";
  }
  phrases.push(...notes);
  for (const phrase of phrases)
    phrase.text = phrase.text
      .replace(/ +/g, " ")
      .replace(/ ?\n ?/g, "\n")
      .trim();
  return phrases;
}
