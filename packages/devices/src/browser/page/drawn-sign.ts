import { boxOf } from "./dom.ts";
import { paintedPseudos } from "./paint.ts";

/** The slant of a thin bar, in eighths of a turn from 0 (level) to 3. Undefined for any other shape. */
function slantOf(style: CSSStyleDeclaration, widest: number): number | undefined {
  const [width = 0, height = 0] = [style.width, style.height].map(Number.parseFloat);
  const [thickness, length] = [Math.min(width, height), Math.max(width, height)];
  if (!(thickness > 0 && thickness <= 4 && length >= 3 * thickness && length < widest)) return undefined;
  return (eighthsTurned(style) + (height > width ? 2 : 0)) % 4;
}

function eighthsTurned({ transform, rotate }: CSSStyleDeclaration): number {
  const { a, b } = new DOMMatrix(transform);
  return 8 + Math.round(Math.atan2(b, a) / (Math.PI / 4) + (Number.parseFloat(rotate) || 0) / 45);
}

/** Steppers and close buttons often have no words at all: a style sheet draws their sign with one or two bars. */
export function drawnSign(element: Element): string | undefined {
  const { width, height } = boxOf(element);
  if (Math.max(width, height) > 64) return undefined;
  const bars = paintedPseudos(element).map((style) => slantOf(style, width));
  if (bars.length === 0 || bars.includes(undefined)) return undefined;
  const turned = eighthsTurned(getComputedStyle(element));
  const slants = bars.map((slant = 0) => (slant + turned) % 4).sort();
  return { "0": "-", "0,2": "+", "1,3": "×" }[slants.join()];
}
