import fc from "fast-check";
import { expect, test } from "vitest";
import { dateParts, standardForm, timeParts } from "../src/act/gestures/calendar.ts";
import { nextPlace } from "../src/act/gestures/slider.ts";

test("a slider's value is found in a few drags, whatever its range, direction and curve", () => {
  const sliders = fc.record({
    least: fc.integer({ min: -500, max: 500 }),
    steps: fc.integer({ min: 1, max: 100 }),
    share: fc.double({ min: 0, max: 1, noNaN: true }),
    backwards: fc.boolean(),
    curve: fc.constantFrom(1, 2),
  });
  fc.assert(
    fc.property(sliders, ({ least, steps, share, backwards, curve }) => {
      const wanted = least + Math.round(share * steps);
      const along = (at) => Math.min(1, Math.max(0, ((backwards ? 412 - at : at) - 40) / 332));
      const samples = [];
      while (samples.at(-1)?.value !== wanted) {
        const at = nextPlace(samples, wanted, 1, 410);
        expect(at).toBeDefined();
        samples.push({ at, value: least + Math.round(along(at) ** curve * steps) });
        expect(samples.length).toBeLessThanOrEqual(16);
      }
    }),
    { seed: 7, numRuns: 300 },
  );
});

const wheels = (...texts) => texts.map((text) => ({ chosen: { text }, rows: [{ text }] }));

test("the year is turned first and the day last, wherever their wheels are", () => {
  const columns = (...texts) => dateParts(wheels(...texts), "2024-06-15").map(([column]) => column);
  expect(columns("2021", "01", "01")).toEqual([0, 1, 2]);
  expect(columns("March", "3", "2021")).toEqual([2, 0, 1]);
  expect(columns("3", "Mar", "2021")).toEqual([2, 1, 0]);
  expect(() => columns("03", "04", "2021")).toThrow("does not tell year, month and day apart");
});

test("midnight is 12 AM on a clock of twelve hours", () => {
  expect(timeParts(wheels("9", "00", "AM"), "00:05").join(" ")).toBe("2,AM 0,12 1,5");
});

test("a date or time is read as people write it, and one that does not exist is refused", () => {
  expect(["2024/6/5", "2024年6月5日"].map((text) => standardForm("date", text))).toEqual([
    "2024-06-05",
    "2024-06-05",
  ]);
  expect(standardForm("time", "2:30 pm")).toBe("14:30");
  for (const text of ["2023-02-29", "06/05/2024"])
    expect(() => standardForm("date", text)).toThrow("not a date");
});
