import type { Page, PageQuery } from "@tapproof/api/basics";
import { message, Refusal } from "@tapproof/messages";

/** Makes a page of rows that were fetched with `take: limit + 1`. `next` is the cursor's column, or the next offset. */
export function toPage<Row, Item>(
  rows: Row[],
  limit: number,
  next: keyof Row | number,
  toItem: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map(toItem),
    next: last && String(typeof next === "number" ? next : last[next]),
  };
}

export function numberCursor(cursor: string | undefined): number | undefined {
  if (cursor === undefined) return undefined;
  if (/^\d{1,9}$/.test(cursor)) return Number(cursor);
  throw new Refusal("invalid", message("request.bad-cursor"));
}

/** A page of a list that had to be worked out whole. */
export function pageFrom<Item>(all: Item[], { limit, cursor }: PageQuery): Page<Item> {
  const from = numberCursor(cursor) ?? 0;
  const to = from + limit;
  return { items: all.slice(from, to), next: to < all.length ? String(to) : undefined };
}
