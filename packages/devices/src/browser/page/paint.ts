import { area, holdsPoint, intersect, type Point } from "@tapproof/protocol";
import { borderAlpha, pictureAlpha, shapeAlpha } from "./alpha.ts";
import { viewport } from "./clipping.ts";
import { colourPattern, faintest, type Rgba, rgba } from "./colour.ts";
import { boxOf, holds, lineage, native, parentOf, partsAt, shadowOf, stackAt, styleOf } from "./dom.ts";
import { oncePerReading } from "./reading.ts";
import { liveRegions } from "./semantics.ts";

/** Paint thinner than this tints what is beneath it without hiding it. */
export const hidingAlpha = 0.3;

/** How much of what is behind it a box's background hides, from 0 to 1. */
export function backgroundAlpha(style: CSSStyleDeclaration): number {
  const stops = style.backgroundImage.match(colourPattern);
  const image = stops
    ? Math.min(...stops.map((stop) => rgba(stop)[3]))
    : Number(style.backgroundImage !== "none" && /^(cover|100% 100%)$/.test(style.backgroundSize));
  const blur = /blur\((?!0px)/.test(style.backdropFilter) ? 0.6 : 0;
  return Math.max(rgba(style.backgroundColor)[3], image, blur);
}

/** Elements of the top layer are drawn over the whole page, whatever their ancestors look like. */
export const topLayer = ":modal, :popover-open";

function opacityOf(element: Element): number {
  let opacity = 1;
  for (const at of lineage(element)) {
    if (styleOf(at).display !== "contents") opacity *= Number(styleOf(at).opacity);
    if (native(at).matches(topLayer)) break;
  }
  return opacity;
}

export function paintedPseudos(element: Element): CSSStyleDeclaration[] {
  return ["::before", "::after"]
    .map((pseudo) => styleOf(element, pseudo))
    .filter((style) => style.content !== "none" && style.display !== "none")
    .filter((style) => backgroundAlpha(style) * Number(style.opacity) >= hidingAlpha);
}

/** The alpha of what the element itself paints at a point where a hit test has found it. */
function alphaAt(element: Element, style: CSSStyleDeclaration, point: Point): number {
  const box = boxOf(element);
  if (!holdsPoint(box, point)) return paintedPseudos(element).length;
  if (element instanceof SVGGeometryElement) return shapeAlpha(style);
  if (element instanceof HTMLImageElement && !decorations.has(element))
    return Math.max(backgroundAlpha(style), pictureAlpha(element, point));
  // A picture that lets taps through is a decoration, such as confetti, and is mostly clear.
  if (native(element).matches("video, iframe, canvas") && !decorations.has(element)) return 1;
  const fills = (pseudo: CSSStyleDeclaration): boolean =>
    Number.parseFloat(pseudo.width) >= box.width - 2 && Number.parseFloat(pseudo.height) >= box.height - 2;
  return (
    backgroundAlpha(style) ||
    borderAlpha(element, style, point) ||
    Number(paintedPseudos(element).some(fills))
  );
}

function hides(element: Element, point: Point): boolean {
  if (native(element).matches("dialog:modal")) return true;
  const style = styleOf(element);
  const alpha = alphaAt(element, style, point);
  // The lightest scrim puts the page out of reach, while a fade that lets taps through leaves it to be read.
  const scrim = style.position === "fixed" && native(element).clientHeight > 0.8 * innerHeight;
  return alpha * opacityOf(element) >= (decorations.has(element) ? 0.5 : scrim ? faintest : hidingAlpha);
}

/** A positioned `::before` or `::after` of the element or of an ancestor lies on top of its text. */
function pseudoHides(owner: Element, point: Point): boolean {
  if (styleOf(owner).position === "static") return false;
  return paintedPseudos(owner).some((style) => {
    if (style.position !== "absolute" || Number(style.zIndex) < 0 || style.transform !== "none") return false;
    const box = boxOf(owner);
    const [x = 0, y = 0, width = 0, height = 0] = [style.left, style.top, style.width, style.height].map(
      Number.parseFloat,
    );
    return holdsPoint({ x: box.x + x, y: box.y + y, width, height }, point);
  });
}

/** Whether an element is stacked behind the background of this ancestor. That of the root or the body is behind everything. */
function isSunkIn(ancestor: Element, element: Element): boolean {
  if (ancestor === document.body || ancestor === document.documentElement) return false;
  const { zIndex, position, isolation, transform } = styleOf(ancestor);
  if ((zIndex !== "auto" && position !== "static") || isolation !== "auto" || transform !== "none")
    return false;
  const line = [...lineage(element)];
  return line.slice(0, line.indexOf(ancestor)).some((at) => Number(styleOf(at).zIndex) < 0);
}

/** What is painted over an element at a point, topmost first. */
export function* coversAt(
  element: Element,
  point: Point,
  stack = stackAt(element, point),
): Generator<Element, undefined> {
  for (const [depth, above] of stack.entries()) {
    if (holds(element, above)) {
      if (above === element && pseudoHides(above, point)) yield above;
      return;
    }
    if (!holds(above, element)) {
      yield* [...partsAt(above, point), above].filter((part) => hides(part, point));
    } else if (!stack.includes(element, depth)) return;
    else {
      const parts = partsAt(above, point, element).filter((part) => !holds(part, element));
      yield* parts.filter((part) => hides(part, point));
      if (pseudoHides(above, point) || (isSunkIn(above, element) && hides(above, point))) yield above;
    }
  }
}

export function coverAt(element: Element, point: Point, stack?: Element[]): Element | undefined {
  return coversAt(element, point, stack).next().value;
}

/** A bar or a toast stays where it is, so what lies under it can be scrolled clear. */
export function staysPut(cover: Element, covered: Element): boolean {
  const pinned = [...lineage(cover)].find((at) => /fixed|sticky/.test(styleOf(at).position));
  if (!pinned || holds(pinned, covered) || native(pinned).matches(":modal")) return false;
  return boxOf(cover).height < 0.4 * viewport().height;
}

export function inkOf(style: CSSStyleDeclaration): Rgba | undefined {
  const fill = rgba(style.webkitTextFillColor);
  // The blurred shadow of clear letters, as on a spoiler, cannot be read.
  const shadowed = (): boolean =>
    style.textShadow !== "none" && !(fill[3] === 0 && / ([6-9]|\d\d)[\d.]*px$/.test(style.textShadow));
  return shadowed() || style.webkitTextStrokeWidth !== "0px" ? undefined : fill;
}

function fillsLetters({ backgroundClip, backgroundColor, backgroundImage }: CSSStyleDeclaration): boolean {
  if (!backgroundClip.includes("text")) return false;
  const colours = [backgroundColor, ...(backgroundImage.match(colourPattern) ?? [])];
  return backgroundImage.includes("url(") || colours.some((colour) => rgba(colour)[3] >= faintest);
}

/** Text in no colour at all, unless a background shows through its letters. */
export function isClear(element: Element, style: CSSStyleDeclaration): boolean {
  if (element instanceof SVGTextContentElement) {
    const paints = (colour: string, opacity: string): boolean =>
      colour !== "none" && (colour.startsWith("url") ? 1 : rgba(colour)[3]) * Number(opacity) >= faintest;
    return !paints(style.fill, style.fillOpacity) && !paints(style.stroke, style.strokeOpacity);
  }
  if (rgba(style.webkitTextFillColor)[3] >= faintest || !inkOf(style)) return false;
  return ![...lineage(element)].some((at) => fillsLetters(styleOf(at)));
}

/** The nearest background colour. It only rules out most texts quickly. */
const colourBehind: (element: Element | null) => Rgba = oncePerReading((element) => {
  if (!element) return [255, 255, 255, 1];
  const colour = rgba(styleOf(element).backgroundColor);
  return colour[3] > 0 ? colour : colourBehind(parentOf(element));
});

/** The text has the very colour of what is behind it. */
export function blendsIn(element: Element, point: Point): boolean {
  const own = styleOf(element);
  const ink = rgba(own.webkitTextFillColor);
  const alike = (colour: Rgba): boolean =>
    [0, 1, 2].every((i) => Math.abs((colour[i] ?? 0) - (ink[i] ?? 0)) < 8);
  if (!alike(colourBehind(element)) || !inkOf(own) || ink[3] < faintest || element instanceof SVGElement)
    return false;
  const showsThrough = (behind: Iterable<Element>): boolean => {
    const passed: Element[] = [];
    // Reading pseudo-elements is slow, so it is left until the colours match.
    const recolours = ({ filter, mixBlendMode }: CSSStyleDeclaration): boolean =>
      filter !== "none" || mixBlendMode !== "normal";
    const bare = (): boolean =>
      passed.every((at) => paintedPseudos(at).length === 0 && !recolours(styleOf(at)));
    for (const at of behind) {
      passed.push(at);
      const style = styleOf(at);
      if (native(at).matches("img, video, canvas, svg, svg *")) return false;
      const { backgroundImage } = style;
      const stops = backgroundImage === "none" ? [] : backgroundImage.match(colourPattern)?.map(rgba);
      if (!stops?.every(alike) || backgroundImage.includes("url(")) return false;
      const colour = rgba(style.backgroundColor);
      if (colour[3] > 0 && !alike(colour)) return false;
      if (colour[3] > 0.95) return bare();
    }
    const dark = styleOf(document.documentElement).colorScheme.includes("dark");
    return alike([255, 255, 255, 1]) && !dark && bare();
  };
  // Ancestors are quick to look at. A sibling may lie between, which only a hit test shows.
  if (!showsThrough(lineage(element))) return false;
  const stack = stackAt(element, point);
  return stack.includes(element) && showsThrough(stack.slice(stack.indexOf(element)));
}

/** Something of its own is painted in its box: a picture, a sign or a colour. */
export function paintsAnything(element: Element, style: CSSStyleDeclaration): boolean {
  if (native(element).firstElementChild || shadowOf(element) || style.backgroundImage !== "none") return true;
  const hasContent = (pseudo: string): boolean => styleOf(element, pseudo).content !== "none";
  return (
    backgroundAlpha(style) > 0 ||
    style.borderWidth !== "0px" ||
    hasContent("::before") ||
    hasContent("::after")
  );
}

/** Whether an element can neither hide anything in view nor be hidden. */
function isIdle(element: Element): boolean {
  const own = native(element);
  const box = boxOf(element);
  if (area(box) > 0 && area(intersect(box, viewport())) === 0) return true;
  if (own.hasChildNodes() || shadowOf(element) || paintedPseudos(element).length > 0) return false;
  return (
    area(box) === 0 ||
    (!own.matches("input, textarea, select") && backgroundAlpha(styleOf(element)) < faintest)
  );
}

let decorations = new Set<Element>();
const inNotice = `:is(${liveRegions}, :is(${liveRegions}) *)`;
const sheets = new Map<string, CSSStyleSheet>();

/** A style sheet under which these elements take part in hit tests. */
function sheetFor(selector: string): CSSStyleSheet {
  const known = sheets.get(selector);
  if (known) return known;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    `${selector}, ${selector}::before, ${selector}::after { pointer-events: auto !important }`,
  );
  sheets.set(selector, sheet);
  return sheet;
}

/** Hit tests pass over what lets taps through, yet that can hide things, and be hidden. */
export function withUntouchables<T>(untouchables: Set<Element>, look: () => T): T {
  decorations = untouchables;
  // The rule for everything restyles the whole page twice, and most pages have only a holder for their toasts.
  const filled = [...untouchables].filter((element) => !isIdle(element));
  if (filled.length === 0) return look();
  const isNotice = (at: Element): boolean =>
    native(at).matches(inNotice) && native(at).getRootNode() === document;
  const sheet = sheetFor(filled.every(isNotice) ? inNotice : "*");
  // A rule stops at a shadow root.
  const roots = new Set([
    document,
    ...[...untouchables].map((at) => native(at).getRootNode() as Document | ShadowRoot),
  ]);
  for (const root of roots) root.adoptedStyleSheets.push(sheet);
  try {
    return look();
  } finally {
    for (const root of roots) root.adoptedStyleSheets.pop();
  }
}
