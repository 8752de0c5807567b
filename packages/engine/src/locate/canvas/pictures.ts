import {
  area,
  centre,
  holdsPoint,
  intersect,
  type Rect,
  type Screen,
  type ScreenNode,
} from "@tapproof/protocol";

/** Anything smaller is an icon or an avatar. As shares of the screen. */
const [smallest, large, wholeScreen] = [0.01, 0.4, 0.6];
/** A title and a tab bar. */
const fewTexts = 6;

export function inView({ width, height }: Screen, { bounds }: ScreenNode): Rect {
  return intersect(bounds, { x: 0, y: 0, width, height });
}

const share = (screen: Screen, node: ScreenNode): number =>
  area(inView(screen, node)) / (screen.width * screen.height);

/** A frame that did not load is disabled. That its pixels say nothing is no news of the app. */
const isPicture = ({ role, state }: ScreenNode): boolean => role === "surface" && !state.disabled;

/** The canvases and other surfaces in view. */
export function picturesOn(screen: Screen): ScreenNode[] {
  return screen.nodes.filter(
    (node) => isPicture(node) && node.visibility === "visible" && share(screen, node) >= smallest,
  );
}

/** Those that would have to be scrolled to. */
export function picturesAway({ nodes, width, height }: Screen): ScreenNode[] {
  return nodes.filter(
    (node) =>
      isPicture(node) && node.visibility === "offscreen" && area(node.bounds) >= smallest * width * height,
  );
}

/** A smaller one is an illustration: what cannot be made out in it is no reason to doubt the page. */
export function isLarge(screen: Screen, picture: ScreenNode): boolean {
  return share(screen, picture) > large;
}

export function treeTexts({ nodes }: Screen): ScreenNode[] {
  return nodes.filter(
    ({ text, value, hint, visibility, state }) =>
      visibility === "visible" && !state.drawn && (text || value || hint),
  );
}

/** The page's own words stand on it. */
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
