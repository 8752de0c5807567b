import type { NodeState, ScreenNode } from "@tapproof/protocol";

/* A page reports its nodes as changes to those of its last report, so what is sent is as small as what changed. */

/** A run of the last report's nodes that is kept: its first index, its length, and how far it has moved. */
type Stretch = [from: number, count: number, right: number, down: number];

export type NodeChanges = (ScreenNode | Stretch)[];

function sameState(a: NodeState, b: NodeState): boolean {
  if (a === b) return true;
  const flags = Object.keys({ ...a, ...b }) as (keyof NodeState)[];
  return flags.every((flag) => a[flag] === b[flag]);
}

function sameButForPlace(a: ScreenNode, b: ScreenNode): boolean {
  if (a === b) return true;
  for (const key in a) {
    const field = key as keyof ScreenNode;
    if (a[field] === b[field] || field === "bounds" || field === "state") continue;
    if (JSON.stringify(a[field]) !== JSON.stringify(b[field])) return false;
  }
  for (const key in b) if (!(key in a)) return false;
  return (
    a.bounds.width === b.bounds.width && a.bounds.height === b.bounds.height && sameState(a.state, b.state)
  );
}

export function changesBetween(last: readonly ScreenNode[], nodes: readonly ScreenNode[]): NodeChanges {
  const changes: NodeChanges = [];
  let indexes: Map<number, number> | undefined;
  const indexOf = (ref: number): number => {
    indexes ??= new Map(last.map((node, index) => [node.ref, index]));
    return indexes.get(ref) ?? -1;
  };
  let next = 0;
  for (const node of nodes) {
    const index = last[next]?.ref === node.ref ? next : indexOf(node.ref);
    const was = last[index];
    if (was) next = index + 1;
    if (!was || !sameButForPlace(was, node)) {
      changes.push(node);
      continue;
    }
    const [right, down] = [node.bounds.x - was.bounds.x, node.bounds.y - was.bounds.y];
    const open = changes.at(-1);
    if (Array.isArray(open) && open[0] + open[1] === index && open[2] === right && open[3] === down)
      open[1]++;
    else changes.push([index, 1, right, down]);
  }
  return changes;
}

export function isUnchanged(last: readonly ScreenNode[], changes: NodeChanges): boolean {
  return (
    JSON.stringify(changes.slice(0, 2)) === JSON.stringify(last.length > 0 ? [[0, last.length, 0, 0]] : [])
  );
}

/** A node that has not changed stays the same object. */
export function withChanges(last: readonly ScreenNode[], changes: NodeChanges): ScreenNode[] {
  const nodes: ScreenNode[] = [];
  for (const change of changes) {
    if (!Array.isArray(change)) {
      nodes.push(change);
      continue;
    }
    const [from, count, right, down] = change;
    for (const node of last.slice(from, from + count)) {
      const { x, y, width, height } = node.bounds;
      nodes.push(
        right === 0 && down === 0 ? node : { ...node, bounds: { x: x + right, y: y + down, width, height } },
      );
    }
  }
  return nodes;
}
