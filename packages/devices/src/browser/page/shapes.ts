import { intersect, type Rect, union } from "@tapproof/protocol";
import { colourPattern, faintest, rgba } from "./colour.ts";
import { boxOf } from "./dom.ts";

/*
 * The box around all that a clip or a mask leaves of an element. In view, a hit test then follows a clip's very
 * outline. Out of view there is no hit test, and none heeds a mask.
 */

const nothing: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** Splits a computed value, but not inside its functions. */
function partsOf(value: string, separator: " " | ","): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of value) {
    depth += Number(character === "(") - Number(character === ")");
    if (character === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** A computed length, percentage or sum of both, in pixels. NaN for anything else. */
function pixels(value: string | undefined, whole: number): number {
  const terms = value?.replace(/^calc\(|\)$/g, "").split(/ (?=[-+] )/) ?? [""];
  const term = (text: string): number =>
    Number.parseFloat(text.replace(" ", "")) * (text.endsWith("%") ? whole / 100 : 1);
  return terms.reduce((sum, text) => sum + term(text), 0);
}

function between(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

function aroundShape(clipPath: string, { width, height }: Rect): Rect | undefined {
  const [, shape, inside = ""] = /^(\w+)\((.*)\)/.exec(clipPath) ?? [];
  if (shape === "inset") {
    const [top, right = top, bottom = top, left = right] = partsOf(inside.replace(/ round .*/, ""), " ");
    return between(
      pixels(left, width),
      pixels(top, height),
      width - pixels(right, width),
      height - pixels(bottom, height),
    );
  }
  if (shape === "polygon") {
    const corners = partsOf(inside, ",").map((corner) => partsOf(corner, " "));
    const points = corners.flatMap(([x, y]) =>
      y ? { ...nothing, x: pixels(x, width), y: pixels(y, height) } : [],
    );
    return points.reduce(union, points[0] ?? nothing);
  }
  if (shape !== "circle" && shape !== "ellipse") return undefined;
  const [radii = "", at = "50% 50%"] = inside.split(/ ?\bat /);
  const [[across, down = across], [left, top]] = [partsOf(radii, " "), partsOf(at, " ")];
  const diagonal = shape === "circle" ? Math.hypot(width, height) / Math.SQRT2 : undefined;
  const [x, y] = [pixels(left, width), pixels(top, height)];
  const [wide, high] = [pixels(across, diagonal ?? width), pixels(down, diagonal ?? height)];
  return between(x - wide, y - high, x + wide, y + high);
}

function aroundClip(clip: string, { width, height }: Rect): Rect {
  const edges = partsOf(clip.slice("rect(".length, -1), ",");
  const edge = (index: number, auto: number): number =>
    edges[index] === "auto" ? auto : pixels(edges[index], 0);
  return between(edge(3, 0), edge(0, 0), edge(1, width), edge(2, height));
}

const sidesByAngle: Record<string, string> = {
  "0deg": "top",
  "90deg": "right",
  "180deg": "bottom",
  "270deg": "left",
};

/** The band between the clear ends of a gradient that runs along one side of the box. */
function aroundBand(gradient: string, { width, height }: Rect): Rect | undefined {
  const stops = partsOf(/^linear-gradient\((.*)\)$/.exec(gradient)?.[1] ?? "", ",");
  const way = stops[0]?.match(colourPattern) ? "to bottom" : (stops.shift() ?? "");
  const side = sidesByAngle[way] ?? /^to (\w+)$/.exec(way)?.[1];
  if (!side) return undefined;
  const sideways = side === "left" || side === "right";
  const length = sideways ? width : height;
  const parts = stops.map((stop) => partsOf(stop, " "));
  const shows = ([colour = ""]: string[]): boolean => rgba(colour)[3] >= faintest;
  const [first, last] = [parts.findIndex(shows), parts.findLastIndex(shows)];
  // A stop that is placed before an earlier one is moved up to it.
  const upTo = (index: number): number =>
    Math.max(0, ...parts.slice(0, index + 1).map(([, at]) => pixels(at, length) || 0));
  const [start, end] = [upTo(first - 1), parts[last + 1]?.[1] ? upTo(last + 1) : length];
  const [from, to] = side === "top" || side === "left" ? [length - end, length - start] : [start, end];
  return sideways ? between(from, 0, to, height) : between(0, from, width, to);
}

/** Where a mask that does not repeat lies. */
function tileOf({ maskSize, maskPosition }: CSSStyleDeclaration, { width, height }: Rect): Rect {
  const [[across, down], [left, top]] = [partsOf(maskSize, " "), partsOf(maskPosition, " ")];
  const [wide, high] = [pixels(across, width) || width, pixels(down, height) || height];
  return { x: pixels(left, width - wide), y: pixels(top, height - high), width: wide, height: high };
}

function aroundMask(style: CSSStyleDeclaration, box: Rect): Rect | undefined {
  const { maskImage, maskSize, maskRepeat } = style;
  const [layers, sizes] = [partsOf(maskImage, ","), partsOf(maskSize, ",")];
  const isClear = (layer: string): boolean =>
    !layer.startsWith("url(") && (layer.match(colourPattern) ?? []).every((stop) => rgba(stop)[3] < faintest);
  if (layers.every(isClear) || sizes.every((size) => /(^| )0(px|%)/.test(size))) return nothing;
  if (layers.length > 1 || (maskRepeat !== "no-repeat" && maskSize !== "auto")) return undefined;
  const whole = { ...nothing, width: box.width, height: box.height };
  const tile = maskRepeat === "no-repeat" ? tileOf(style, box) : whole;
  const band = aroundBand(maskImage, tile) ?? { ...tile, x: 0, y: 0 };
  return intersect(whole, { ...band, x: tile.x + band.x, y: tile.y + band.y });
}

/** Undefined if nothing cuts the element, or only a shape whose extent cannot be told. */
export function uncutPart(element: Element, style: CSSStyleDeclaration, position: string): Rect | undefined {
  const { clipPath, maskImage } = style;
  const clip = position === "absolute" || position === "fixed" ? style.clip : "auto";
  if (clipPath === "none" && maskImage === "none" && clip === "auto") return undefined;
  const box = boxOf(element);
  const parts = [
    aroundShape(clipPath, box),
    clip === "auto" ? undefined : aroundClip(clip, box),
    maskImage === "none" ? undefined : aroundMask(style, box),
  ].flatMap((part) => (part && !Number.isNaN(part.width + part.height) ? part : []));
  const part = parts.length > 0 ? parts.reduce(intersect) : undefined;
  return part && { ...part, x: box.x + part.x, y: box.y + part.y };
}

/** Whether a clip or a mask leaves too little of an element to see anything in. */
export function isCutAway(part: Rect | undefined): boolean {
  return part !== undefined && (part.width < 2 || part.height < 2);
}
