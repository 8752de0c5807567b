import { gap, intersect, type Screen, type ScreenNode, sameRow, treeOf } from "@tapproof/protocol";

/*
 * What "next to" means. The candidates in the smallest box that also holds the anchor are its neighbours, unless
 * they belong to another row: a sold-out item must never borrow the button of the item below it.
 */

/** Two nodes that are nearer than this share of the screen's height plainly belong together. */
const snug = 0.05;

function leavesOf(screen: Screen, node: ScreenNode, stopAt?: ReadonlySet<ScreenNode>): ScreenNode[] {
  const children = treeOf(screen).children(node);
  if (children.length === 0 || stopAt?.has(node)) return [node];
  return children.flatMap((child) => leavesOf(screen, child, stopAt));
}

function isName(node: ScreenNode): boolean {
  const letters = node.text?.match(/\p{L}/gu)?.length ?? 0;
  return letters > (node.text?.match(/\p{Nd}/gu)?.length ?? 0) && node.role !== "button";
}

/** Two names set the same way, one under or beside the other. */
function arePeers(a: ScreenNode, b: ScreenNode): boolean {
  const near = (one: number, other: number): boolean => Math.abs(one - other) <= 2;
  const alike = a.role === b.role && near(a.bounds.height, b.bounds.height);
  return a !== b && alike && (near(a.bounds.x, b.bounds.x) || near(a.bounds.y, b.bounds.y));
}

function inAnotherRow(
  screen: Screen,
  anchor: ScreenNode,
  own: ScreenNode,
  branch: ScreenNode,
  candidate: ScreenNode,
): boolean {
  if (branch === candidate || branch === own) return false;
  if (own.role === "item" && branch.role === "item")
    return !sameRow(anchor.bounds, candidate.bounds) || leavesOf(screen, branch).length > 1;
  const names = leavesOf(screen, branch).filter((leaf) => leaf !== candidate && isName(leaf));
  const [ownName = anchor] = leavesOf(screen, own).filter(isName);
  const [name] = names;
  if (!name) return false;
  const twins = own.role === branch.role && Math.abs(own.bounds.width - branch.bounds.width) <= 2;
  const sameFont = names.some(
    ({ role, bounds }) => role === ownName.role && bounds.height === ownName.bounds.height,
  );
  return arePeers(ownName, name) || (twins && own !== anchor && sameFont);
}

/** In a flat run of texts and candidates, the candidate that the anchor's stretch of the run leads to. */
function inSequence(
  run: ScreenNode[],
  anchor: ScreenNode,
  candidates: ReadonlySet<ScreenNode>,
): ScreenNode[] {
  const [opens, closes] = [run[0], run.at(-1)].map((node) => node !== undefined && candidates.has(node));
  const toggles = run.some((node) => candidates.has(node) && node.state.checked !== undefined);
  const ordered = (opens === closes ? toggles : opens) ? run.toReversed() : run;
  const stretches: ScreenNode[][] = [[]];
  for (const node of ordered) {
    stretches.at(-1)?.push(node);
    if (candidates.has(node)) stretches.push([]);
  }
  const own = stretches.find((stretch) => stretch.includes(anchor)) ?? [];
  const end = own.at(-1);
  if (!end || !candidates.has(end)) return [];
  const others = stretches.slice(0, -1).filter((stretch) => stretch !== own);
  // The field between a stepper's buttons names neither.
  const unnamed = (stretch: ScreenNode[]): boolean =>
    stretch.slice(0, -1).every(({ role }) => role === "textbox");
  if (others.length > 0 && others.every(unnamed)) return [...candidates];
  const longest = others.reduce((most, stretch) => Math.max(most, stretch.length), 0);
  return own.length - own.indexOf(anchor) <= longest ? [end] : [];
}

function among(screen: Screen, box: ScreenNode, anchor: ScreenNode, found: ScreenNode[]): ScreenNode[] {
  const set = new Set(found);
  const run = leavesOf(screen, box, new Set([anchor, ...found]));
  const inRow = found.filter((node) => sameRow(node.bounds, anchor.bounds));
  if (inRow.length === 1) return inRow;
  if (inRow.length > 1) {
    const row = run.filter((node) => sameRow(node.bounds, anchor.bounds));
    const picked = inSequence(row, anchor, new Set(inRow));
    return picked.length > 0 ? picked : inRow;
  }
  // One that shares a line with another name belongs to that name.
  const claimed = (node: ScreenNode): boolean =>
    run.some(
      (other) =>
        !set.has(other) && isName(other) && arePeers(anchor, other) && sameRow(other.bounds, node.bounds),
    );
  const [first] = found;
  if (!first) return [];
  const unclaimed = (node: ScreenNode): boolean =>
    box.role === "item" || !claimed(node) || !isFlat(screen, box, anchor, node);
  if (found.length === 1) return found.filter(unclaimed);
  if (found.every((node) => sameRow(node.bounds, first.bounds))) {
    const inColumn = found.filter((node) => intersect(node.bounds, anchor.bounds).width > 0);
    const headed = run.some(
      (node) => node !== anchor && !set.has(node) && sameRow(node.bounds, anchor.bounds),
    );
    return inColumn.length === 1 && headed ? inColumn : found;
  }
  return inSequence(run, anchor, set).filter(unclaimed);
}

/** Several lines stand straight in the box, with no box of their own. */
function isFlat(screen: Screen, box: ScreenNode, anchor: ScreenNode, candidate: ScreenNode): boolean {
  const lines = treeOf(screen).children(box);
  return (
    lines.includes(anchor) &&
    lines.includes(candidate) &&
    lines.some((line) => line !== anchor && sameRow(line.bounds, anchor.bounds))
  );
}

function neighboursOf(
  screen: Screen,
  anchor: ScreenNode,
  inside: Map<ScreenNode, [ScreenNode, ScreenNode][]>,
  reach: number,
): ScreenNode[] {
  const line = treeOf(screen).lineage(anchor);
  for (const [distance, box] of line.entries()) {
    const held = inside.get(box);
    if (!held) continue;
    if (box === anchor) return held.map(([candidate]) => candidate);
    if (held.some(([candidate]) => candidate === box)) return [box];
    const own = line[distance - 1] ?? anchor;
    const found = held
      .filter(([node, branch]) => !inAnotherRow(screen, anchor, own, branch, node))
      .map(([node]) => node);
    // A card's buttons belong to all of it, from corner to corner.
    const isCard = (box.parent !== undefined || box.state.clickable) && box.bounds.height <= 1.5 * reach;
    const close = (node: ScreenNode): boolean =>
      box.role === "item" ||
      (isCard && node.role === "button") ||
      sameRow(node.bounds, anchor.bounds) ||
      gap(node.bounds, anchor.bounds) <= reach;
    return among(screen, box, anchor, found).filter(close);
  }
  return [];
}

/**
 * The candidates that are next to any of the anchors. `reach` is how far above or below its anchor one may be, as a
 * share of the screen's height.
 */
export function nextTo(
  screen: Screen,
  anchors: readonly ScreenNode[],
  candidates: readonly ScreenNode[],
  reach = 0.25,
): ScreenNode[] {
  // For each box: the candidates in it, each with the child of the box that holds it.
  const inside = new Map<ScreenNode, [ScreenNode, ScreenNode][]>();
  for (const candidate of candidates) {
    const line = treeOf(screen).lineage(candidate);
    for (const [depth, box] of line.entries()) {
      const held = inside.get(box) ?? [];
      held.push([candidate, line[depth - 1] ?? candidate]);
      inside.set(box, held);
    }
  }
  const pairs = anchors.flatMap((anchor) =>
    neighboursOf(screen, anchor, inside, reach * screen.height).map((node) => ({ anchor, node })),
  );
  // A name may stand both in its row and in a heading far above.
  const tight = pairs.filter(
    ({ anchor, node }) =>
      sameRow(anchor.bounds, node.bounds) || gap(anchor.bounds, node.bounds) <= snug * screen.height,
  );
  const chosen = new Set((tight.length > 0 ? tight : pairs).map(({ node }) => node));
  return candidates.filter((candidate) => chosen.has(candidate));
}
