import type { Exploration } from "@tapproof/results";

/** `column` may be a half, over the middle of the screens that it leads to. */
interface Cell {
  column: number;
  row: number;
  parent?: number;
}

/** A tree: each screen stands under the one from which it is the fewest taps from the start. */
export function layOut({ screens, links }: Pick<Exploration, "screens" | "links">): Map<number, Cell> {
  const cells = new Map<number, Cell>();
  let columns = 0;
  const place = (id: number): number => {
    const below = [...cells].filter(([, { parent }]) => parent === id).map(([child]) => place(child));
    const column = below.length > 0 ? (Math.min(...below) + Math.max(...below)) / 2 : columns++;
    Object.assign(cells.get(id) ?? {}, { column });
    return column;
  };
  for (const { id: root } of screens) {
    if (cells.has(root)) continue;
    cells.set(root, { column: 0, row: 0 });
    for (const [id, { row }] of cells)
      for (const { from, to } of links)
        if (from === id && !cells.has(to)) cells.set(to, { column: 0, row: row + 1, parent: id });
    place(root);
  }
  return cells;
}
