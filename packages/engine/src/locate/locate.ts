import { readings } from "@tapproof/cases/vocabulary";
import { type Role, type Screen, type ScreenNode, sameRow, textKey, treeOf } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { nextTo } from "./neighbours.ts";
import { around, undecorated } from "./wording.ts";

export type Match =
  | { kind: "one"; node: ScreenNode }
  | { kind: "several"; nodes: ScreenNode[] }
  /** `covered`: it is there, under something else. */
  | { kind: "none"; covered: boolean };

export const matchOf = (node: ScreenNode | undefined): Match =>
  node ? { kind: "one", node } : { kind: "none", covered: false };

export const isInView = ({ visibility }: Pick<ScreenNode, "visibility">): boolean => visibility === "visible";

const fields: readonly Role[] = ["textbox", "select", "slider", "checkbox", "radio", "switch"];

/** People call a thing by what it looks like, whatever the app calls it. */
export function actsAs(node: ScreenNode, role: Role): boolean {
  if (node.role === role) return true;
  if (role === "checkbox" || role === "switch") return node.state.checked !== undefined;
  const pressable = node.state.clickable === true && !fields.includes(node.role);
  return pressable && ["button", "link", "tab", "option", "item"].includes(role);
}

/** What takes a tap on the node: itself, or the button or row around it. */
export function controlOf(screen: Screen, node: ScreenNode): ScreenNode | undefined {
  return treeOf(screen)
    .lineage(node)
    .find(
      ({ state, bounds }, depth) => state.clickable && (depth === 0 || bounds.height < screen.height / 2),
    );
}

/** The node, and all that is in it. */
export function subtree(screen: Screen, node: ScreenNode): ScreenNode[] {
  const children = treeOf(screen).children(node);
  return [node, ...children.flatMap((child) => subtree(screen, child))];
}

/** Nested nodes that say the same thing are one match: the innermost. */
export function distinct(screen: Screen, nodes: Iterable<ScreenNode>): ScreenNode[] {
  const tree = treeOf(screen);
  const all = new Set(nodes);
  for (const node of [...all]) for (const outer of tree.lineage(node).slice(1)) all.delete(outer);
  const firstIn = new Map<ScreenNode, ScreenNode>();
  return screen.nodes.filter((node) => {
    if (!all.has(node)) return false;
    // A card's picture is often labelled with its title.
    const control = controlOf(screen, node) ?? node;
    const first = firstIn.get(control);
    if (!first) firstIn.set(control, node);
    return !first || (first.text !== undefined && node.text !== undefined);
  });
}

function named(screen: Screen, text: string, keyOf: (text: string) => string): ScreenNode[] {
  const key = keyOf(text);
  if (!key) return [];
  const names = ({ role, label, hint, value }: ScreenNode): (string | undefined)[] => [
    label,
    hint,
    role === "select" ? value : undefined,
  ];
  return [
    ...readings(screen)
      .filter((reading) => (keyOf === textKey ? reading.key : keyOf(reading.text)) === key)
      .map(({ node, parts }) => (parts.length > 1 && !node.state.clickable ? (parts[0] ?? node) : node)),
    ...screen.nodes.filter((node) => names(node).some((name) => name !== undefined && keyOf(name) === key)),
  ];
}

/** The nodes that a target can be said to be next to: the name alone, or with a price or a count. */
export function anchorsFor(
  screen: Screen,
  text: string,
  usable: (node: ScreenNode) => boolean = () => true,
): ScreenNode[] {
  const onlyFigures = (rest: string): boolean =>
    /[\p{Sc}:(×·|]|\bx ?\d|\d[元块]/u.test(rest) && !/\p{L}{2}/u.test(rest);
  const withFigures = (): ScreenNode[] =>
    screen.nodes.filter((node) =>
      [...around(node.text ?? "", text)].some(({ before, after }) => onlyFigures(`${before} ${after}`)),
    );
  for (const tier of [
    () => named(screen, text, textKey),
    () => named(screen, text, undecorated),
    withFigures,
  ]) {
    const found = tier().filter(usable);
    const written = found.filter((node) => node.text !== undefined);
    if (found.length > 0) return distinct(screen, written.length > 0 ? written : found);
  }
  return [];
}

function withRole(screen: Screen, nodes: ScreenNode[], role: Role, pool: ScreenNode[]): ScreenNode[] {
  const tree = treeOf(screen);
  const holders = nodes.flatMap(
    (node) =>
      tree
        .lineage(node)
        .slice(0, 4)
        .find((at) => actsAs(at, role)) ?? [],
  );
  if (holders.length > 0) return holders;
  // Many a field has a caption beside it that nothing ties to it, and many a button is plain text to the tree.
  if (fields.includes(role))
    return nextTo(
      screen,
      nodes,
      pool.filter((node) => actsAs(node, role)),
      0.08,
    );
  return nodes.filter((node) => !fields.includes(node.role));
}

/** A button is meant before a field of the same name, and a field before a mere heading. */
function mostLikely(screen: Screen, nodes: ScreenNode[]): ScreenNode[] {
  const rank = (node: ScreenNode): number => {
    const control = controlOf(screen, node);
    return !control ? 2 : control.role === "textbox" || control.role === "select" ? 1 : 0;
  };
  const best = nodes.reduce((min, node) => Math.min(min, rank(node)), 2);
  return nodes.filter((node) => rank(node) === best);
}

/** A card that takes a tap is not next to its own title. It is meant only if it has no control, in it or on its line. */
function namelessNextTo(screen: Screen, anchors: ScreenNode[], candidates: ScreenNode[]): ScreenNode[] {
  const tree = treeOf(screen);
  const holders = new Set(anchors.flatMap((anchor) => tree.lineage(anchor)));
  const cards = new Set(candidates.filter((node) => holders.has(node)));
  const isIcon = (node: ScreenNode): boolean =>
    [node, ...tree.children(node)].every(({ text = "" }) => !/[\p{L}\p{N}]/u.test(text));
  const belongs = (node: ScreenNode): boolean =>
    tree.lineage(node).some((box) => cards.has(box)) ||
    (isIcon(node) && anchors.some(({ bounds }) => sameRow(bounds, node.bounds)));
  const others = cards.size > 0 ? candidates.filter((node) => !cards.has(node) && belongs(node)) : [];
  const found = nextTo(screen, anchors, others);
  return found.length > 0 ? found : nextTo(screen, anchors, candidates);
}

function candidatesFor(
  screen: Screen,
  { text, role, near }: Target,
  usable: (node: ScreenNode) => boolean,
): ScreenNode[] {
  const pool = screen.nodes.filter(usable);
  const narrow = (nodes: ScreenNode[]): ScreenNode[] =>
    near === undefined ? nodes : nextTo(screen, anchorsFor(screen, near, usable), nodes);
  if (text === undefined) {
    const beside = (nodes: ScreenNode[]): ScreenNode[] =>
      near === undefined ? nodes : namelessNextTo(screen, anchorsFor(screen, near, usable), nodes);
    const exact = beside(pool.filter((node) => node.role === role));
    return exact.length > 0 || !role ? exact : beside(pool.filter((node) => actsAs(node, role)));
  }
  for (const keyOf of [textKey, undecorated]) {
    const nodes = named(screen, text, keyOf).filter(usable);
    const found = narrow(distinct(screen, role ? withRole(screen, nodes, role, pool) : nodes));
    if (found.length > 0) return found;
  }
  return [];
}

/** Finds a target among the nodes that are in view or can be scrolled to. It never settles for a look-alike. */
export function locate(screen: Screen, target: Target): Match {
  const all = candidatesFor(screen, target, (node) => node.visibility !== "covered");
  const likely = mostLikely(screen, all);
  const { ordinal } = target;
  // A row's own words count as much as the buttons of the other rows. A heading or a field's caption does not.
  const [chosen, written] = [new Set(likely), likely.every(({ text }) => text)];
  const peers = all.filter((node) => chosen.has(node) || (written && node.role === "text"));
  const counted = likely.length > 1 ? peers : all;
  const nodes =
    ordinal === undefined ? likely : [counted.at(ordinal > 0 ? ordinal - 1 : ordinal) ?? []].flat();
  const [node] = nodes;
  if (!node)
    return {
      kind: "none",
      covered: all.length === 0 && candidatesFor(screen, target, () => true).length > 0,
    };
  return nodes.length === 1 ? { kind: "one", node } : { kind: "several", nodes };
}
