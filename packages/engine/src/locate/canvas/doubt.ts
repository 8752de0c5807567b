import type { Check } from "@tapproof/cases";
import { excerpt, type Message, message } from "@tapproof/messages";
import { centre, holdsPoint, type Screen, type ScreenNode, textKey } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { anchorsFor } from "../locate.ts";
import { valuesNextTo } from "../values.ts";
import { contains } from "../wording.ts";
import { guesses, resembles, skeleton, withGuesses } from "./guesses.ts";
import { isLarge, picturesOn } from "./pictures.ts";

/* OCR can prove that a text is in a canvas, but seldom that it is not. These say why it may be there after all. */

const readable = /^[ -~\p{sc=Han}、。《》【】¥×]*$/u;

export function wasRead({ nodes }: Screen): boolean {
  return nodes.some(({ state }) => state.drawn);
}

/** The screen with each picture that was read as a mere image, which no longer stands in the way of a verdict. */
export function withCanvasesAsImages(screen: Screen): Screen {
  const nodes = screen.nodes.map(
    (node): ScreenNode => (node.role === "surface" && node.state.drawn ? { ...node, role: "image" } : node),
  );
  return { ...screen, nodes };
}

/** Whether the box is wide enough for the text, in letters of about its own height. */
function hasRoomFor({ bounds: { width, height } }: ScreenNode, wanted: string): boolean {
  const ems = [...wanted].reduce((sum, letter) => sum + (letter > "⸀" ? 1 : 0.5), 0);
  return width >= ems * Math.min(height, 30) * 0.7;
}

/** Why a text that no node says may be in a picture all the same. */
export function doubtAbout(screen: Screen, wanted: string, { asPart = false } = {}): Message | undefined {
  const pictures = picturesOn(screen).filter(({ state }) => state.drawn);
  const large = pictures.filter((picture) => isLarge(screen, picture));
  const drawn = screen.nodes.filter(({ state, role }) => state.drawn && role !== "surface");
  for (const { text } of drawn) {
    if (!text || textKey(text) === textKey(wanted)) continue;
    if (contains(text, wanted) && !asPart)
      return message("canvas.longer-line", { line: excerpt(text), wanted: excerpt(wanted) });
    const cutsFigure = /^\d|\d$/.test(wanted) && textKey(text).includes(textKey(wanted));
    if (
      asPart && !cutsFigure ? skeleton(text).includes(skeleton(wanted)) : skeleton(text) === skeleton(wanted)
    )
      return message("canvas.similar-text", { text: excerpt(text) });
  }
  const unsure = drawn.find((node) => {
    const guess = guesses.get(node);
    const inLarge = large.some(({ bounds }) => holdsPoint(bounds, centre(node.bounds)));
    return (
      guess !== undefined &&
      ((inLarge && hasRoomFor(node, wanted)) || (guess.length > 1 && resembles(guess, wanted, 0.34)))
    );
  });
  if (unsure) {
    const { x, y } = centre(unsure.bounds);
    return message("canvas.unsure-at", { x: Math.round(x), y: Math.round(y) });
  }
  if (large.some(({ state }) => state.unsure)) return message("canvas.unreadable");
  if (large.length > 0 && drawn.length > 0 && !readable.test(wanted.normalize("NFKC")))
    return message("canvas.other-script");
  return undefined;
}

/** Why a target that was not found may be in a picture. */
export function doubtAboutTarget(
  screen: Screen,
  { text, near, role }: Target,
  asPart = false,
): Message | undefined {
  if (!wasRead(screen)) return undefined;
  const isDrawn = (words: string | undefined): boolean =>
    words !== undefined && anchorsFor(screen, words, ({ state }) => state.drawn === true).length > 0;
  if (role && (isDrawn(text) || isDrawn(near)))
    return message("canvas.no-roles", { role: message(`role.${role}`) });
  if (near !== undefined && isDrawn(text) && isDrawn(near)) return message("canvas.no-neighbours");
  if (text === undefined && picturesOn(screen).some((picture) => isLarge(screen, picture)))
    return message("canvas.only-text");
  return (text && doubtAbout(screen, text, { asPart })) || (near && doubtAbout(screen, near)) || undefined;
}

/** Why the `values` that were found next to a name in a picture may not be the whole story. */
export function doubtAboutValue(
  screen: Screen,
  near: string,
  what: "number" | "text",
  values: string[],
): Message | undefined {
  if (!wasRead(screen)) return undefined;
  const mentions = screen.nodes.filter(({ text }) => text && contains(text, near));
  if (!mentions.some(({ state }) => state.drawn)) return undefined;
  const possible = valuesNextTo(
    withGuesses(screen, (guess) => (contains(guess, near) ? `${guess}0` : "0?")),
    near,
    what,
  );
  return values.length > 0 && possible.join() === values.join()
    ? undefined
    : message("canvas.value-unsure", { isNumber: what === "number", near: excerpt(near) });
}

export function targetsOf(check: Check): Target[] {
  if (check.kind === "watch" || check.kind === "count") return targetsOf(check.check);
  if (check.kind === "order") return [...check.targets];
  return "target" in check ? [check.target] : "near" in check ? [{ text: check.near }] : [];
}
