import fc from "fast-check";
import { expect, test } from "vitest";
import { changesBetween, isUnchanged, withChanges } from "../src/browser/node-changes.ts";

const few = fc.integer({ min: 0, max: 1 });
const node = fc.record(
  {
    ref: fc.integer({ min: 1, max: 6 }),
    text: fc.constantFrom("Tea", "Soup"),
    bounds: fc.record({ x: few, y: few, width: fc.constant(9), height: few }),
    state: fc.constantFrom({}, {}, { checked: false }, { checked: true }),
  },
  { requiredKeys: ["ref", "bounds", "state"] },
);
const nodes = fc.uniqueArray(node, { selector: ({ ref }) => ref });

test("changes turn the last nodes into the new ones, and are none only if those are equal", () => {
  fc.assert(
    fc.property(nodes, nodes, (last, now) => {
      const changes = JSON.parse(JSON.stringify(changesBetween(last, now)));
      expect(withChanges(last, changes)).toEqual(now);
      expect(isUnchanged(last, changes)).toBe(JSON.stringify(last) === JSON.stringify(now));
      expect(isUnchanged(now, changesBetween(now, structuredClone(now)))).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a row that is put in above a thousand others is sent alone", () => {
  const row = (ref, y) => ({ ref, text: `Row ${ref}`, bounds: { x: 0, y, width: 9, height: 9 }, state: {} });
  const rows = (from) => Array.from({ length: 1_000 }, (_, index) => row(index + 1, from + 10 * index));
  expect(changesBetween(rows(0), [row(0, 0), ...rows(10)])).toEqual([row(0, 0), [0, 1_000, 0, 10]]);
});
