import { diffArrays } from "diff";
import type { Fields } from "./store.ts";

function isEmpty(value: unknown): boolean {
  return (
    value === undefined ||
    value === "" ||
    (typeof value === "object" && Object.keys(value ?? {}).length === 0)
  );
}

/** Leaves out empty fields, as a suite's file does. */
export function withoutEmpty<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as T;
}

export function differingKeys(one: Fields, other: Fields): string[] {
  const [a, b] = [withoutEmpty(one), withoutEmpty(other)];
  return Object.keys({ ...a, ...b }).filter((key) => JSON.stringify(a[key]) !== JSON.stringify(b[key]));
}

interface Merge {
  /** Each side's changes, and mine where both changed a field. */
  merged: Fields;
  /** Changed by the other side alone. */
  taken: string[];
  /** Changed by both, in different ways. */
  clashes: string[];
}

export function merge(base: Fields, mine: Fields, theirs: Fields): Merge {
  const [byMe, apart] = [differingKeys(base, mine), differingKeys(mine, theirs)];
  const byThem = differingKeys(base, theirs).filter((key) => apart.includes(key));
  const taken = byThem.filter((key) => !byMe.includes(key));
  const merged = withoutEmpty({ ...mine, ...Object.fromEntries(taken.map((key) => [key, theirs[key]])) });
  return { merged, taken, clashes: byThem.filter((key) => byMe.includes(key)) };
}

/** Every item of both lists in order, with those that they share once. */
export function interleave(theirs: unknown[], mine: unknown[]): unknown[] {
  const [a = [], b = []] = [theirs, mine].map((list) => list.map((item) => JSON.stringify(item)));
  return diffArrays(a, b).flatMap(({ value }) => value.map((item) => JSON.parse(item)));
}
