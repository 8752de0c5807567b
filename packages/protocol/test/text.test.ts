import fc from "fast-check";
import { expect, test } from "vitest";
import { textKey } from "../src/index.ts";

const seeded = { seed: 7, numRuns: 300 };
const words = fc.stringMatching(/^[a-z]{1,8}( [a-z]{1,8}){0,3}( [0-9]{1,4})?$/);
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

test("case, spacing, width and closing punctuation never change a key", () => {
  const dressed = fc.tuple(
    words,
    fc.constantFrom(" ", "  ", "\u00a0", "\u3000", "\n"),
    fc.constantFrom("", ".", "！", "…", "。"),
  );
  fc.assert(
    fc.property(dressed, ([text, space, end]) => {
      expect(textKey(` ${fullWidth(text.toUpperCase()).replaceAll(" ", space)}${end}`)).toBe(textKey(text));
    }),
    seeded,
  );
});

test("different numbers never share a key", () => {
  const amount = fc.integer({ min: -99_999, max: 99_999 }).map((cents) => String(cents / 100));
  fc.assert(
    fc.property(amount, amount, (a, b) => a === b || textKey(a) !== textKey(b)),
    seeded,
  );
  expect(textKey("1 5")).not.toBe(textKey("15"));
  expect(textKey("10²")).not.toBe(textKey("102"));
});

test("a word has the key of its capitals, however they spell it", () => {
  expect(["SCHLIESSEN", "GİRİŞ", "KAPI", "ΕΞΟΔΟΣ"].map(textKey)).toEqual(
    ["Schließen", "giriş", "kapı", "έξοδος"].map(textKey),
  );
});

test("punctuation alone still has a key", () => {
  expect(["?", "!", "…"].map(textKey)).toEqual(["?", "!", "..."]);
});
