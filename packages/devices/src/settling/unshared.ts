import type { ScreenNode } from "@tapproof/protocol";

/** Each list without the nodes that the other has too: under the same ref, and `alike`. Most changes leave few. */
export function unshared(
  before: readonly ScreenNode[],
  after: readonly ScreenNode[],
  alike: (a: ScreenNode, b: ScreenNode) => boolean,
): [ScreenNode[], ScreenNode[]] {
  const shared = (a: ScreenNode | undefined, b: ScreenNode | undefined): boolean =>
    a !== undefined && b !== undefined && a.ref === b.ref && alike(a, b);
  let [start, end] = [0, 0];
  while (shared(before[start], after[start])) start++;
  const most = Math.min(before.length, after.length) - start;
  while (end < most && shared(before.at(-1 - end), after.at(-1 - end))) end++;
  const [was, is] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];

  // Changes that are far apart still leave most nodes opposite each other.
  if (was.length === is.length && was.every(({ ref }, index) => ref === is[index]?.ref)) {
    const differs = (_: ScreenNode, index: number): boolean => !shared(was[index], is[index]);
    return [was.filter(differs), is.filter(differs)];
  }
  const old = new Map(was.map((node) => [node.ref, node]));
  const kept = new Set(is.filter((node) => shared(old.get(node.ref), node)).map(({ ref }) => ref));
  return [was.filter(({ ref }) => !kept.has(ref)), is.filter(({ ref }) => !kept.has(ref))];
}
