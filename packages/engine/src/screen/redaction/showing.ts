import {
  area,
  centre,
  holdsPoint,
  intersect,
  type Rect,
  type Screen,
  type ScreenNode,
} from "@tapproof/protocol";
import type { Secrets } from "../../core/secrets/secrets.ts";
import { withGuesses } from "../../locate/canvas/guesses.ts";
import { hasStalled } from "../../locate/explain.ts";

/** A mark that is no wider than this many times its height is an icon, and no line of text. */
const widestIcon = 1.5;

/** The nodes in view whose words masking changes, so that text and frames go by one matcher. */
export function nodesShowing(shown: Screen, secrets: Secrets): ScreenNode[] {
  const screen = withGuesses(shown);
  const masked = secrets.maskScreen(screen).nodes;
  // A native app may show its password in clear while the tree has dots. A web page cannot.
  const native = !URL.canParse(screen.activity);
  return screen.nodes.filter((node, index) => {
    const { bounds, state, value } = node;
    if (bounds.y > screen.height || bounds.y + bounds.height < 0) return false;
    // A stalled embedded page still shows whatever it last drew.
    if (hasStalled(node)) return true;
    if (native && state.password && value) return true;
    return (["text", "value", "label", "hint"] as const).some((key) => masked[index]?.[key] !== node[key]);
  });
}

/** Where a canvas may show anything: all of one in which no word was read, and each illegible line of another. */
export function unreadAreas({ nodes, width, height }: Screen): Rect[] {
  const words = nodes.filter(({ state, text }) => state.drawn && text);
  const isUnread = ({ role, state, bounds }: ScreenNode): boolean => {
    if (role !== "surface") return state.unsure === true && bounds.width > widestIcon * bounds.height;
    const isRead = state.drawn && words.some((word) => holdsPoint(bounds, centre(word.bounds)));
    return !isRead && !state.disabled;
  };
  return nodes
    .filter(isUnread)
    .map(({ bounds }) => intersect(bounds, { x: 0, y: 0, width, height }))
    .filter((box) => area(box) > 0);
}
