import {
  area,
  centre,
  holdsPoint,
  intersect,
  type Rect,
  type Screen,
  type ScreenNode,
} from "@tapproof/protocol";

/** Sizes of a canvas, as shares of the screen. Below the smallest, it is an icon or an avatar. */
const [smallest, large, wholeScreen] = [0.01, 0.4, 0.6];
/** How many texts may stand around a canvas that is the whole screen: a title and a tab bar. */
const fewTexts = 6;

export function inView({ width, height }: Screen, { bounds }: ScreenNode): Rect {
  return intersect(bounds, { x: 0, y: 0, width, height });
}

const share = (screen: Screen, node: ScreenNode): number =>
  area(inView(screen, node)) / (screen.width * screen.height);

/** A surface to read by OCR. An embedded page that did not load is disabled, and its blank pixels prove nothing. */
const isPicture = ({ role, state }: ScreenNode): boolean => role === "surface" && !state.disabled;

/** The canvases and other surfaces in view. */
export function picturesOn(screen: Screen): ScreenNode[] {
  return screen.nodes.filter(
    (node) => isPicture(node) && node.visibility === "visible" && share(screen, node) >= smallest,
  );
}

/** The canvases that would have to be scrolled to. */
export function picturesAway({ nodes, width, height }: Screen): ScreenNode[] {
  return nodes.filter(
    (node) =>
      isPicture(node) && node.visibility === "offscreen" && area(node.bounds) >= smallest * width * height,
  );
}

/** A canvas that is not large is an illustration: what cannot be made out in it is no reason to doubt the page. */
export function isLarge(screen: Screen, picture: ScreenNode): boolean {
  return share(screen, picture) > large;
}

export function treeTexts({ nodes }: Screen): ScreenNode[] {
  return nodes.filter(
    ({ text, value, hint, visibility, state }) =>
      visibility === "visible" && !state.drawn && (text || value || hint),
  );
}

/** Whether the page's own words stand on the canvas. */
export function isBackdrop(screen: Screen, picture: ScreenNode): boolean {
  return treeTexts(screen).some(({ bounds }) => holdsPoint(picture.bounds, centre(bounds)));
}

/** The picture is the screen, so it is read without being asked for. */
export function isTheScreen(screen: Screen, picture: ScreenNode): boolean {
  return (
    share(screen, picture) > wholeScreen &&
    treeTexts(screen).length <= fewTexts &&
    !isBackdrop(screen, picture)
  );
}
