import { soundsLike } from "@tapproof/cases/vocabulary";
import { type Screen, type ScreenNode, sameRow, treeOf } from "@tapproof/protocol";
import type { RecordedTarget, Target } from "@tapproof/results";
import { controlOf, locate, subtree } from "../locate/locate.ts";
import { contains } from "../locate/wording.ts";
import { goesByOrder } from "./choice.ts";
import { placeOf } from "./effects.ts";
import type { Naming } from "./naming.ts";

const longestName = 100;
const mostNeighbours = 8;
const mostOrdinals = 60;

/** Words that the goal uses come first, then those that hold no figure, as figures change. */
function ranked(texts: (string | undefined)[], goal: string): string[] {
  const rank = (text: string): number =>
    !/\p{L}/u.test(text) ? 3 : contains(goal, text) ? 0 : /\d/.test(text) ? 2 : 1;
  const usable = texts.flatMap((text) => (text?.trim() && text.length <= longestName ? text : []));
  return [...new Set(usable)].sort((a, b) => rank(a) - rank(b));
}

export function namesOf(screen: Screen, node: ScreenNode, goal = ""): string[] {
  const inner = subtree(screen, node).slice(1, 12);
  return ranked([node.text, node.label, node.hint, ...inner.map(({ text, label }) => text ?? label)], goal);
}

/** The texts in the boxes around a node, nearest box first, and in each box those of the node's own row first. */
function neighboursOf(screen: Screen, node: ScreenNode, goal: string): string[] {
  const own = new Set(subtree(screen, node));
  const offRow = ({ bounds }: ScreenNode): number => Number(!sameRow(bounds, node.bounds));
  const texts = treeOf(screen)
    .lineage(node)
    .slice(1, 5)
    .filter(({ bounds }, depth) => depth === 0 || bounds.height < screen.height / 2)
    .flatMap((box) => subtree(screen, box).sort((a, b) => offRow(a) - offRow(b)))
    .filter(
      (other) => !own.has(other) && other.role !== "button" && !other.state.ticking && !other.state.toast,
    )
    .map(({ text }) => text);
  return ranked(texts, goal).slice(0, mostNeighbours);
}

/** Names a node as a literal step would, and in every other way that may help to find it again. */
export function describe(
  screen: Screen,
  node: ScreenNode,
  goal: string,
  naming: Naming,
): RecordedTarget | undefined {
  const { role } = node;
  const control = controlOf(screen, node) ?? node;
  const finds = (target: Target): boolean => {
    const match = locate(screen, target);
    return (
      match.kind === "one" &&
      (match.node === node || (controlOf(screen, match.node) ?? match.node) === control)
    );
  };
  const isField = role === "textbox" || node.state.checked !== undefined;
  const worded = namesOf(screen, node, goal)
    .slice(0, 4)
    .flatMap((text): Target[] => (isField ? [{ text, role }] : [{ text }, { text, role }]));
  const [base = { role }] = worded;
  const neighbours = neighboursOf(screen, node, goal).filter((near) => finds({ ...base, near }));
  const beside = neighbours.map((near) => ({ ...base, near }));
  const counted = Array.from({ length: mostOrdinals }, (_, at) => ({ ...base, ordinal: at + 1 }));
  const last = soundsLike("last", goal) ? [{ ...base, ordinal: -1 }] : [];
  const captions = new Set(screen.nodes.flatMap(({ role, label }) => (role === "textbox" && label) || []));
  const isAskedFor = (near: string): boolean =>
    contains(goal, near) && !captions.has(near) && !contains(near, base.text ?? "");
  const ways: Target[] = [
    // The only "Remove" on the screen today may stand beside another item tomorrow.
    ...(isField && base.text ? [] : beside.filter(({ near }) => isAskedFor(near))),
    ...worded.slice(0, 2),
    ...(goesByOrder(goal) ? [...last, ...counted] : []),
    ...beside,
    ...worded.slice(2),
    ...(base.text ? [] : [base]),
    ...counted,
  ];
  const find = ways.find(finds);
  if (!find) return undefined;

  const name = (text: string | undefined): string | undefined => text && naming.name(text);
  const share = (length: number, of: number): number => Math.round((100 * length) / of);
  const { x, y, width, height } = node.bounds;
  return {
    find: { ...find, text: name(find.text), near: name(find.near) },
    role,
    label: name(node.label),
    hint: name(node.hint),
    id: node.id && naming.name(node.id, true),
    neighbours: neighbours.length > 0 ? neighbours.slice(0, 2).map((text) => naming.name(text)) : undefined,
    position: {
      x: share(x, screen.width),
      y: share(y, screen.height),
      width: share(width, screen.width),
      height: share(height, screen.height),
    },
    activity: naming.name(placeOf(screen)),
  };
}
