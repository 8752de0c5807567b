import { readFileSync } from "node:fs";
import { isWordy, mayShow } from "@tapproof/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { locate } from "../src/locate/locate.ts";

const fixtures = JSON.parse(
  readFileSync(new URL("../../protocol/fixtures/sweep-stops.json", import.meta.url), "utf8"),
);

test.for(fixtures)("what a sweep stops at: $name", ({ nodes, text, partly, sighted }) => {
  expect(mayShow({ nodes }, text, partly)).toBe(sighted);
});

test("a sweep stops at whatever the engine would find", () => {
  const words = fc
    .array(fc.constantFrom("a", "A", "Ａ", "1", "行", " ", "\n", ".", "*", "™", "★", "é"), {
      minLength: 1,
      maxLength: 3,
    })
    .map((letters) => letters.join(""));
  let found = 0;
  const holds = (texts: string[], wanted: string): boolean => {
    const base = {
      window: 0,
      visibility: "visible",
      state: {},
      bounds: { x: 0, y: 0, width: 50, height: 20 },
    };
    const parts = texts.map((text, at) => ({ ...base, ref: at + 2, parent: 1, role: "text", text }));
    const screen = { height: 800, nodes: [{ ...base, ref: 1, role: "group" }, ...parts] };
    if (!isWordy(wanted) || locate(screen, { text: wanted }).kind === "none") return true;
    found++;
    return mayShow(screen, wanted);
  };
  fc.assert(fc.property(fc.array(words, { maxLength: 3 }), words, holds), { seed: 7, numRuns: 3_000 });
  expect(found).toBeGreaterThan(50);
});
