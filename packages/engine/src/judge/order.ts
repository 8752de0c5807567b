import type { Order } from "@tapproof/cases";
import { type Message, message } from "@tapproof/messages";
import { type Rect, type Screen, type ScreenNode, sameRow, treeOf } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { describeTarget } from "../locate/explain.ts";
import { type Finding, fails, holdsWith, unclear } from "./finding.ts";

const above = (a: Rect, b: Rect): boolean => !sameRow(a, b) && a.y < b.y;
const leftOf = (a: Rect, b: Rect): boolean => a.x + a.width / 2 < b.x && a.x + a.width < b.x + b.width / 2;

const rtlLetter = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}]/u;

/** Which way the line of two nodes is read. Where the device does not say, their script leaves it open. */
function directionOf(screen: Screen, a: ScreenNode, b: ScreenNode): "ltr" | "rtl" | undefined {
  const tree = treeOf(screen);
  const around = new Set(tree.lineage(a));
  const box = tree.lineage(b).find((node) => around.has(node));
  if (box?.state.rtl || (a.state.rtl && b.state.rtl && !box)) return "rtl";
  // A device that tells the direction anywhere would have told it here.
  if (box && screen.nodes.some(({ state }) => state.rtl)) return "ltr";
  const worded = screen.nodes.filter(({ text = "" }) => /\p{L}/u.test(text));
  const isRtl = ({ text = "", state }: ScreenNode): boolean => state.rtl === true || rtlLetter.test(text);
  return (isRtl(a) && isRtl(b)) || worded.filter(isRtl).length > worded.length / 2 ? undefined : "ltr";
}

function inOrder(screen: Screen, along: Order, a: ScreenNode, b: ScreenNode): boolean | undefined {
  if (along === "across") return leftOf(a.bounds, b.bounds);
  if (along === "down" || !sameRow(a.bounds, b.bounds)) return above(a.bounds, b.bounds);
  const direction = directionOf(screen, a, b);
  return direction && (direction === "rtl" ? leftOf(b.bounds, a.bounds) : leftOf(a.bounds, b.bounds));
}

/** By where things are drawn, which may differ from their order in the tree. */
export function judgeOrder(
  screen: Screen,
  along: Order,
  placed: { target: Target; node: ScreenNode }[],
): Finding {
  const placeBy = (target: Target): Message => message(`order.${along}`, { name: describeTarget(target) });
  for (const [index, later] of placed.entries()) {
    const earlier = placed[index - 1];
    if (!earlier) continue;
    const [one, other] = [describeTarget(earlier.target), describeTarget(later.target)];
    const holds = inOrder(screen, along, earlier.node, later.node);
    if (holds === false) return fails("check.out-of-order", { name: one, place: placeBy(later.target) });
    if (holds === undefined) return unclear("check.direction-unclear", { name: one, other });
  }
  const [first = {}, ...rest] = placed.map(({ target }) => target);
  return holdsWith("evidence.order", { name: describeTarget(first), places: rest.map(placeBy) });
}
