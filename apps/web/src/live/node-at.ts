import { area, holdsPoint, type Point, type Screen, type ScreenNode } from "@tapproof/protocol";

/** The node that a tap at `point` hits: the smallest visible one, in the topmost layer there. */
export function nodeAt({ nodes }: Screen, point: Point): ScreenNode | undefined {
  const under = nodes.filter(
    ({ bounds, visibility }) => visibility === "visible" && holdsPoint(bounds, point),
  );
  const telling = under.filter(
    ({ role, text, label, state }) => role !== "group" || text || label || state.clickable,
  );
  const pool = telling.length > 0 ? telling : under;
  const layer = pool.findLast(({ window }) => window !== 0)?.window ?? 0;
  return pool
    .filter(({ window }) => window === layer)
    .reduce<ScreenNode | undefined>(
      (best, node) => (best && area(best.bounds) < area(node.bounds) ? best : node),
      undefined,
    );
}

export function nameOf({ text, label, hint }: ScreenNode): string {
  return text ?? label ?? hint ?? "";
}
