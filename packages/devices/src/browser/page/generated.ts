import type { Rect } from "@tapproof/protocol";
import { type Clip, mostlyInside } from "./clipping.ts";
import { faintest } from "./colour.ts";
import { counterText, type Pseudo } from "./counters.ts";
import { boxOf, styleOf } from "./dom.ts";
import { asDrawn, type Fragment, isInked } from "./inline-text.ts";

/* The words that a style sheet puts before or after an element. */

const quoted = String.raw`"((?:[^"\\]|\\.)*)"`;
/** A picture's address, a string, a counter, or the slash before what only a screen reader is told. */
const token = new RegExp(
  String.raw`url\("(?:[^"\\]|\\.)*"\)|${quoted}|counters?\(([^,)]+)(?:, ${quoted})?(?:, ([^)]+))?\)|(/) "`,
  "g",
);
/** Generated content that is only a picture, such as a chevron, is no part of the text. */
const wordy = /[\p{L}\p{N}\p{Sc}%]/u;

const unescaped = (text: string): string => text.replace(/\\a ?/g, " ").replace(/\\(.)/g, "$1");

/** The style of a pseudo-element, if it has content that is not hidden. */
function shownStyle(element: Element, pseudo: Pseudo): CSSStyleDeclaration | undefined {
  const style = styleOf(element, pseudo);
  const { content } = style;
  if (content === "none" || content === "normal" || content === '""' || style.display === "none")
    return undefined;
  const { a, b, c, d } = new DOMMatrix(style.transform);
  const sizes = [style.width, style.height].map(Number.parseFloat);
  const shrunk =
    a * d === b * c ||
    /(^| )0( |$)/.test(style.scale) ||
    Number.parseFloat(style.fontSize) < 3 ||
    (style.overflow !== "visible" && sizes.some((size) => size < 2));
  return shrunk || style.visibility !== "visible" || Number(style.opacity) < faintest ? undefined : style;
}

function contentOf(element: Element, pseudo: Pseudo, { content }: CSSStyleDeclaration): string {
  let text = "";
  for (const [, string = "", counter, separator, style = "decimal", slash] of content.matchAll(token)) {
    if (slash) break;
    text += counter
      ? counterText(element, pseudo, counter, style, separator && unescaped(separator))
      : unescaped(string);
  }
  return text;
}

export function generatedText(element: Element, pseudo: Pseudo): string | undefined {
  const style = shownStyle(element, pseudo);
  return (style && contentOf(element, pseudo, style)) || undefined;
}

/** A script can measure only a pseudo-element that is positioned in its own element. Any other is somewhere in that element's box. */
function placeOf(element: Element, style: CSSStyleDeclaration): Rect {
  const box = boxOf(element);
  if (style.position !== "absolute" || styleOf(element).position === "static") return box;
  const [x = 0, y = 0, width = 0, height = 0] = [style.left, style.top, style.width, style.height].map(
    Number.parseFloat,
  );
  const { e, f } = new DOMMatrix(style.transform);
  return width > 0 && height > 0 ? { x: box.x + x + e, y: box.y + y + f, width, height } : box;
}

/** Nodes that stand for pseudo-elements, so that each has a ref of its own. */
const standIns: Record<Pseudo, WeakMap<Element, Node>> = {
  "::marker": new WeakMap(),
  "::before": new WeakMap(),
  "::after": new WeakMap(),
};

/** `signed`: a number follows, so a plus or a minus is a part of the text. */
export function generatedFragment(
  element: Element,
  pseudo: Pseudo,
  clip: Clip,
  signed: boolean,
): Fragment | undefined {
  const style = shownStyle(element, pseudo);
  const written = style && contentOf(element, pseudo, style);
  if (!style || !written || !isInked(element, style, written)) return undefined;
  const text = asDrawn(written, style);
  if (!wordy.test(text) && !(signed && /^[-−+]$/.test(text))) return undefined;
  const box = placeOf(element, style);
  if (!mostlyInside(box, clip.reach)) return undefined;
  const source = standIns[pseudo].get(element) ?? new Text();
  standIns[pseudo].set(element, source);
  const counted = style.content.includes("counter");
  // A badge or a row's number is a text of its own, while a currency sign belongs to its figures.
  const boxed = style.display !== "inline" && /[\p{L}\p{N}]/u.test(text);
  const apart =
    boxed || pseudo === "::marker" || (counted && pseudo === "::before" && /[.):、]\s*$/.test(text));
  return { text, source, element, boxes: [box], clip, fontSize: 16, generated: { apart, counted } };
}
