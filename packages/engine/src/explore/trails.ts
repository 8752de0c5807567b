import type { Move, ScreenMap, Trail } from "./screen-map.ts";

const mostSingleChanges = 4;

export const stepsOf = (trail: Trail): string[] => trail.flatMap(({ steps }) => steps);

/** The last item with each key, in the place of the first. */
export const distinctBy = <Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** The trail without the round trips that changed nothing. The last move stays. */
export function compact(trail: Trail): Trail {
  const kept: Move[] = [];
  for (const move of trail.slice(0, -1)) {
    kept.push(move);
    const settled = kept.findLastIndex(({ changed }) => changed) + 1;
    const left = kept.findIndex(({ from }, at) => at >= settled && from === move.to);
    if (left >= 0) kept.length = left;
  }
  return [...kept, ...trail.slice(-1)];
}

/**
 * Other ways to a trail's last move, the shortest first: straight there, and then by way of one of the changes
 * that were made before it, as a cart needs one item. None is known to work until it has been tried.
 */
export function shortcuts(screenMap: ScreenMap, trail: Trail): Trail[] {
  const [start] = screenMap.screens;
  const last = trail.at(-1);
  if (!start || !last) return [];
  const through = (...moves: Move[]): Trail[] => {
    const way: Move[] = [];
    for (const move of moves) {
      const route = screenMap.routesFrom(way.at(-1)?.to ?? start, "first");
      // A tab bar is on every screen, so there is no need to go where it was once used.
      const at = [...route.keys()].find(
        (mapped) =>
          mapped === move.from || (move.control && mapped.controls.get(move.control.key) === move.control),
      );
      if (!at) return [];
      way.push(...(route.get(at) ?? []), move);
    }
    return [way];
  };
  const changes = trail.slice(0, -1).filter(({ changed, to }) => changed && to);
  const telling = distinctBy(changes, ({ control }) => control).slice(0, mostSingleChanges);
  return [...through(last), ...telling.flatMap((change) => through(change, last))];
}

export function distinctTrails(trails: Trail[]): Trail[] {
  return distinctBy(trails, (trail) => stepsOf(trail).join("\n"));
}
