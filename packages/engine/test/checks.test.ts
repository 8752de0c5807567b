import { describe, expect, test } from "vitest";
import { stopFor } from "../src/core/stop.ts";
import { judge } from "../src/judge/checks.ts";
import { came, checkOf, screenOf, toast } from "./screens.ts";

/** What a step would end as, if the screen stayed so. */
function statusOf(expectation, rows, transients = [], before = undefined) {
  const finding = judge(
    { screen: screenOf(rows), transients },
    checkOf(expectation),
    before && screenOf(before),
  );
  return finding.kind === "holds" ? "passed" : stopFor(finding).status;
}

const away = (text) => ({ text, visibility: "offscreen" });
const covered = (text) => ({ text, visibility: "covered" });
const spinner = { role: "progress" };
const dialog = { role: "dialog", window: 1, text: "Sure?" };
const canvas = { role: "surface", bounds: { x: 0, y: 0, width: 412, height: 915 } };
const at = (text, x, y) => ({ text, bounds: { x, y, width: 80, height: 40 } });

describe('"Saved" is shown', () => {
  test.each([
    ["in view", "passed", ["Saved"]],
    ["scrolled away", "failed", ["Title", away("Saved")]],
    ["under a dialog", "failed", [covered("Saved"), dialog]],
    ["only in a field", "failed", [{ role: "textbox", value: "Saved" }]],
    ["in a new toast", "passed", [toast("Saved")], [came("Saved", true)]],
    ["in a toast that has gone", "passed", ["Title"], [came("Saved", true)]],
    ["in a toast from before the action", "failed", ["Title", toast("Saved")]],
    ["in a flicker", "failed", ["Title"], [came("Saved")]],
    ["as a part of a longer text", "error", ["Saved searches"]],
    ["perhaps in a canvas", "error", [canvas]],
  ])("%s: %s", (_, status, rows, log = []) => {
    expect(statusOf('"Saved" is shown', rows, log)).toBe(status);
  });
});

describe('"Error" is not shown', () => {
  test.each([
    ["nowhere", "passed", ["Title"]],
    ["in view", "failed", ["Error"]],
    ["scrolled away", "failed", ["Title", away("Error")]],
    ["under a dialog", "failed", [covered("Error"), dialog]],
    ["on a page that another has replaced", "passed", [covered("Error"), "Next page"]],
    ["in a toast that has gone", "failed", ["Title"], [came("Error", true)]],
    ["on a blank screen", "failed", []],
    ["beside a spinner", "failed", ["Title", spinner]],
    ["beside words that sound like loading", "error", ["Title", "Loading…"]],
    ["perhaps in a canvas", "error", [canvas]],
  ])("%s: %s", (_, status, rows, log = []) => {
    expect(statusOf('"Error" is not shown', rows, log)).toBe(status);
  });
});

test("a flicker counts where the check is about appearing", () => {
  const statuses = ["is not shown", "never appears", "appears"].map((words) =>
    statusOf(`"Error" ${words}`, ["Title"], [came("Error")]),
  );
  expect(statuses).toEqual(["passed", "failed", "passed"]);
});

test("a text appears again only if there is one more of it", () => {
  expect(statusOf('"Hi" appears again', ["Hi", "Hi"], [], ["Hi"])).toBe("passed");
  expect(statusOf('"Hi" appears again', ["Hi"], [], ["Hi"])).toBe("failed");
  expect(statusOf('"Hi" appears again', ["Hi"], [], [spinner])).toBe("error");
});

test.each([
  ['"Hi" is shown twice', "passed", ["Hi", "Hi"]],
  ['"Hi" is shown twice', "failed", ["Hi", "Hi", "Hi"]],
  ['"Hi" is shown twice', "passed", ["Hi", "Hi", toast("Hi")]],
  ['"Hi" is shown twice', "failed", ["Hi", "Hi", spinner]],
  ['"Hi" is shown twice', "error", ["Hi", "Hi", canvas]],
  ['At most 2 "Hi" are shown', "passed", ["Hi", away("Hi")]],
  ['At most 2 "Hi" are shown', "failed", ["Hi", away("Hi"), away("Hi")]],
  ['At least 2 "Hi" are shown', "failed", ["Hi", away("Hi")]],
])("count %#, %s: %s", (expectation, status, rows) => {
  expect(statusOf(expectation, rows)).toBe(status);
});

test.each([
  ['"A" is above "B"', "passed", [at("B", 0, 100), at("A", 0, 0)]],
  ['"A" is above "B"', "failed", [at("A", 0, 100), at("B", 0, 0)]],
  ['"A" is above "B"', "failed", [at("A", 0, 0), at("B", 100, 4)]],
  ['"A" is to the left of "B"', "passed", [at("A", 0, 0), at("B", 100, 4)]],
  ['"A" is above "B"', "error", ["A", "B", "B"]],
  ['"A" is above "B"', "passed", [toast("B"), "A", "B"]],
  ['"A" is above "B"', "failed", ["A", away("B")]],
])("order %#, %s: %s", (expectation, status, rows) => {
  expect(statusOf(expectation, rows)).toBe(status);
});
