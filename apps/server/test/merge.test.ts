import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergeCases } from "../src/suites/merge/cases.ts";
import { match } from "../src/suites/merge/match.ts";
import { mergeOrder } from "../src/suites/merge/order.ts";
import { mergeSettings } from "../src/suites/merge/settings.ts";

const one = (name, more = {}) => ({ name, steps: [`Tap "${name}"`, { expect: `${name} is done` }], ...more });
const row = (base, position, body = base) => ({
  ...{ id: `row ${position}`, position, base, body },
  ...{ quarantined: false, deleted: false },
});
const rows = (cases) => cases.map((base, position) => row(base, position));
const matched = (cases, stored) => match(cases, rows(stored)).map((old) => old?.position);

describe("which case a row is", () => {
  const [a, b, c] = ["A", "B", "C"].map((name) => one(name, { module: "Cart" }));
  const numbered = (cases) => cases.map((each, at) => ({ ...each, id: `${at + 1}` }));
  const moved = (each) => ({ ...each, module: "Basket" });
  const rewritten = (each) => ({ ...each, steps: ["Reload"] });
  const outlined = (module) => one("A", { module, steps: [`Go to ${module}`, { expect: "It is empty" }] });

  test.each([
    ["a row put in above, renumbered", numbered([a, one("X"), b]), numbered([a, b]), [0, undefined, 1]],
    ["numbers that the file no longer gives", [one("X"), a], numbered([a]), [undefined, 0]],
    ["an id, whatever else changes", [one("X", { id: "1043" })], [{ ...a, id: "1043" }], [0]],
    ["a renamed module", [a, b, rewritten(c)].map(moved), [a, b, c], [0, 1, 2]],
    ["a renamed module of an outline", [outlined("Basket")], [outlined("Cart")], [0]],
    ["a new title in the same place", [a, { ...b, name: "Z" }, c], [a, b, c], [0, 1, 2]],
    ["another row in the same place", [a, one("Z", { module: "Cart" }), c], [a, b, c], [0, undefined, 2]],
    ["a namesake put in above", [rewritten(a), { ...a, name: "A (2)" }], [a], [undefined, 0]],
    ["a namesake from another file", [moved(rewritten(a))], [a], [undefined]],
    ["a twin from another file", [moved(a)], [a, b, c], [undefined]],
    ["a twin with another id", [{ ...moved(a), id: "B-1" }], [{ ...a, id: "A-1" }], [undefined]],
  ])("%s", (_, cases, stored, wanted) => expect(matched(cases, stored)).toEqual(wanted));
});

const mode = "replace";

test("new steps from the file come with its mark, though the old ones were put right", () => {
  const base = one("A", { unsupported: "It runs a script" });
  const file = { ...base, steps: ["Reload"] };
  const { given } = mergeCases([file], [row(base, 0, one("A"))], { mode });
  expect(given[0].next.body).toEqual(file);
});

test("a new row follows its module to the name that it was given in the browser", () => {
  const [a, b] = ["A", "B"].map((name) => one(name, { module: "Cart" }));
  const { given } = mergeCases([a, b], [row(a, 0, { ...a, module: "Basket" })], { mode });
  expect(given.map(({ next }) => next.body.module)).toEqual(["Basket", "Basket"]);
});

test("a case that stays behind gives up its number to the row that now has it", () => {
  const stored = rows([one("A", { id: "1" }), one("B", { id: "2" })]);
  const { given, others } = mergeCases([one("B", { id: "1" })], stored, { mode: "merge" });
  expect([...given, ...others].map(({ next }) => next.body.id)).toEqual(["1", undefined]);
});

test("settings merge by variable and by flow", () => {
  const flow = (name, step) => ({ name, steps: [step] });
  const base = { variables: { a: "1", "b.c": "1", gone: "1" }, flows: [flow("In", "Reload")] };
  const server = {
    variables: { ...base.variables, a: "2" },
    flows: [...base.flows, flow("Out", "Reload")],
    url: "u",
  };
  const file = { variables: { a: "1", "b.c": "3" }, flows: [flow("In", "Go back")] };
  expect(mergeSettings({ base, file, server }, { mode, partial: false })).toMatchObject({
    heading: { url: "u", flows: [flow("In", "Go back"), flow("Out", "Reload")] },
    changed: ["variables.b.c", "variables.gone", "flows.in"],
    conflicts: [],
  });
});

test("the browser's order stays until the file changes its own", () => {
  const order = (file) => mergeOrder({ base: [..."abc"], server: [..."cmab"], file: [...file] }).join("");
  expect([order("axbc"), order("bac")]).toEqual(["cmaxb", "bacm"]);
});

test("whatever both sides do, no change is lost but by a choice, and importing again changes nothing", () => {
  const values = {
    steps: (n, name) => [...one(name).steps, `Tap "${n}"`],
    teardown: (n) => [`Tap "${n}"`],
    data: (n) => [{ user: `${n}` }],
    priority: (n) => `P${n}`,
  };
  const edits = fc.dictionary(fc.constantFrom(...Object.keys(values)), fc.integer({ min: 0, max: 2 }));
  const gone = fc.integer({ min: 0, max: 4 }).map((n) => n === 0);
  const side = fc.record({ edits, tags: fc.subarray(["x", "y", "z"]), gone });
  const stories = fc.array(fc.record({ file: side, server: side, renamed: fc.boolean() }), { maxLength: 6 });
  const told = fc.record({
    stories,
    prefer: fc.constantFrom("file", "server"),
    module: fc.constantFrom("Cart", "Basket"),
    insertAt: fc.nat(6),
    numbers: fc.boolean(),
  });
  const edited = (base, { edits, tags }) => ({
    ...base,
    ...Object.fromEntries(Object.entries(edits).map(([key, n]) => [key, values[key](n, base.name)])),
    tags: tags.length > 0 ? tags : undefined,
  });

  fc.assert(
    fc.property(told, ({ stories, prefer, module, insertAt, numbers }) => {
      const number = (each, at) => (numbers ? { ...each, id: `${at + 1}` } : each);
      const first = one("First", { module: "Cart" });
      const bases = [
        ...stories.map((_, at) => one(`Case ${at}`, { module: "Cart", tags: ["x"] })),
        first,
      ].map(number);
      const stored = [...rows(bases), row(null, bases.length, one("By hand"))];
      for (const [at, { server, renamed }] of stories.entries()) {
        const body = { ...edited(bases[at], server), ...(renamed && { name: `Renamed ${at}` }) };
        Object.assign(stored[at], { body, deleted: server.gone });
      }
      const cases = [...stories.flatMap(({ file }, at) => (file.gone ? [] : edited(bases[at], file))), first]
        .toSpliced(insertAt, 0, one("New"))
        // A number that is given on purpose to a row in a deleted one's place is that case's id.
        .map((each, at) => ({
          ...(stories.some(({ file }) => file.gone) ? { ...each, id: undefined } : number(each, at)),
          module,
        }));

      const { given, others } = mergeCases(cases, stored, { mode, prefer });
      const outcomes = new Map([...given, ...others].map((outcome) => [outcome.next.id, outcome]));
      expect(given.filter(({ old }) => !old).map(({ next }) => next.body.name)).toEqual(["New"]);
      expect(outcomes.get(stored.at(-1).id).next).toEqual(stored.at(-1));
      for (const [at, { file, server, renamed }] of stories.entries()) {
        const { next = stored[at], conflicts = [] } = outcomes.get(stored[at].id) ?? {};
        const fields = conflicts.map(({ field }) => field).sort();
        if (file.gone || server.gone) {
          const other = file.gone ? server : file;
          const changed =
            Object.keys(other.edits).length > 0 || `${other.tags}` !== "x" || (file.gone && renamed);
          const clash = !other.gone && changed;
          expect(fields).toEqual(clash ? ["case"] : []);
          expect(next.deleted).toBe(!clash || prefer === (file.gone ? "file" : "server"));
          continue;
        }
        const clashes = Object.keys(file.edits).filter(
          (key) => (server.edits[key] ?? file.edits[key]) !== file.edits[key],
        );
        expect(fields).toEqual(clashes.sort());
        const edits =
          prefer === "file" ? { ...server.edits, ...file.edits } : { ...file.edits, ...server.edits };
        const has = (tag) => [file, server][tag === "x" ? "every" : "some"](({ tags }) => tags.includes(tag));
        expect({ ...next.body, id: undefined, tags: next.body.tags?.toSorted() }).toEqual({
          ...edited(bases[at], { edits, tags: ["x", "y", "z"].filter(has) }),
          ...{ id: undefined, module, name: renamed ? `Renamed ${at}` : `Case ${at}` },
        });
      }

      const after = [
        ...stored.filter(({ id }) => !outcomes.has(id)),
        ...[...outcomes.values()].map(({ next }) => next),
      ];
      const again = mergeCases(cases, after, { mode });
      for (const { old, next, conflicts } of [...again.given, ...again.others])
        expect([next, conflicts]).toEqual([old, []]);
    }),
    { seed: 15, numRuns: 500 },
  );
});
