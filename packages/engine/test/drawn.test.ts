import { parseExpectation } from "@tapproof/cases";
import { actionSchema } from "@tapproof/protocol";
import { expect, test } from "vitest";
import { judge } from "../src/judge/checks.ts";
import { History } from "../src/judge/history.ts";
import { Overlay } from "../src/screen/canvas/overlay.ts";
import { byPlace } from "../src/screen/canvas/touch.ts";

/** A line to a row, and `|` between the texts of a row. One that begins with `?` is an unsure guess. */
function screenOf(rows, height = 900) {
  const picture = {
    ref: 1,
    window: 0,
    role: "surface",
    bounds: { x: 0, y: 0, width: 400, height },
    visibility: "visible",
    state: {},
  };
  const lines = rows.flatMap((row, down) =>
    row.split("|").map((text, across) => ({
      text: text.replace("?", ""),
      sure: !text.startsWith("?"),
      box: { x: 20 + 150 * across, y: 20 + 40 * down, width: 12 * text.length, height: 20 },
    })),
  );
  const screen = {
    app: "",
    activity: "",
    trail: [],
    keyboard: false,
    width: 400,
    height: 900,
    rotation: 0,
    nodes: [picture],
  };
  return new Overlay().onto(screen, [picture], { lines: new Map([[1, lines]]), patches: [] });
}

const verdict = (screen, step, before?) =>
  judge({ screen, transients: [] }, parseExpectation(step).form, before).kind;

test.for([
  [["25"], '"25" is shown', "holds"],
  [["26"], '"25" is shown', "fails"],
  [["250"], 'Text containing "25" is shown', "fails"],
  [["Menu", "?25"], '"25" is shown', "unclear"],
  [["Menu", "?25"], '"25" is not shown', "unclear"],
  [["Menu", "?26"], '"25" is shown', "unclear"],
  [["Menu", "?@"], '"Game over" is not shown', "holds"],
  [["Menu", "?~~~~~~~~"], '"Game over" is not shown', "unclear"],
  [[], '"Game over" is not shown', "unclear"],
  [["Leve1 O"], '"Level 0" is shown', "unclear"],
  [["Rcsume"], '"Resume" is not shown', "unclear"],
  [["Score|28"], 'The number next to "Score" is 23', "unclear"],
  [["Start Options"], '"Start" is not shown', "unclear"],
  [["Youwin"], 'Text containing "win" is shown', "unclear"],
  [["Unlocked"], '"Locked" is shown', "fails"],
  [["Menu"], '"시작" is not shown', "unclear"],
  [["Menu"], '"Bonus" never appears', "unclear"],
  [["Menu"], '"Bonus" appears', "unclear"],
  [["Menu"], '"Menu" is enabled', "unclear"],
  [["Score|25"], 'The number next to "Score" is 25', "holds"],
  [["Score: 26"], 'The number next to "Score" is 25', "fails"],
  [["Score|?25"], 'The number next to "Score" is 25', "unclear"],
  [["Score|?", "25"], 'The number next to "Score" is 25', "unclear"],
  [["Score"], 'The number next to "Score" is 25', "unclear"],
  [["Menu", "?Score: 25"], 'The number next to "Score" is 25', "unclear"],
  [["Gem", "Gem"], '"Gem" is shown 2 times', "holds"],
  [["Gem", "Gem", "?Gem"], '"Gem" is shown 2 times', "unclear"],
  [["Gem", "Gem", "?Gem"], '"Gem" is shown 3 times', "unclear"],
  [["Gem", "Gem", "?Gem"], '"Gem" is shown at least 2 times', "holds"],
  [["Gem", "Gem", "?Gem"], '"Gem" is shown at least 3 times', "unclear"],
])("on a canvas of %j, %s", ([rows, step, kind]) => {
  expect(verdict(screenOf(rows), step)).toBe(kind);
});

test("a small illustration that cannot be read casts no doubt, unless it looks like the very words", () => {
  expect(verdict(screenOf(["?~~~~~~~~"], 150), '"Error" is not shown')).toBe("holds");
  expect(verdict(screenOf(["?Errar"], 150), '"Error" is not shown')).toBe("unclear");
});

test.for([
  ["tells nothing, as a phone", undefined, "unclear", true],
  ["has drawn the text", { texts: ["Saved"], more: false }, "unclear", true],
  ["has been through other pictures", { texts: [], more: true }, "unclear", true],
  ["has drawn only other texts", { texts: ["Menu"], more: false }, "holds", undefined],
])("a brief message on a canvas that %s", ([, interim, absence, unsure]) => {
  const screen = screenOf(["Menu"]);
  screen.nodes[0].interim = interim;
  const view = { screen, transients: [], history: new History() };
  const found = (step) => judge(view, parseExpectation(step).form, screenOf(["Menu"]));
  expect(found('"Saved" is not shown').kind).toBe(absence);
  expect(found('"Saved" is shown').kind).toBe("fails");
  expect(found('"Saved" is shown').unsure).toBe(unsure);
});

test("a text that was unsure before the action is not new for being read now", () => {
  const now = screenOf(["Menu", "Bonus"]);
  expect(verdict(now, 'A new "Bonus" appears', screenOf(["Menu"]))).toBe("holds");
  expect(verdict(now, 'A new "Bonus" appears', screenOf(["Menu", "?Bonus"]))).toBe("unclear");
});

test("a touch on drawn text reaches the device as points, since it knows no such node", () => {
  const screen = screenOf(["Menu"]);
  const node = screen.nodes.at(-1);
  const sent = (action) => actionSchema.parse(byPlace({ ...action, node }, screen));
  expect(sent({ kind: "tap" })).toEqual({ kind: "tapAt", point: { x: 44, y: 30 } });
  expect(sent({ kind: "longPress" }).strokes).toEqual([[0, 700].map((atMs) => ({ x: 44, y: 30, atMs }))]);
  const { strokes } = sent({ kind: "tap", count: 3, withinMs: 300 });
  expect(strokes).toHaveLength(3);
  expect(strokes[2][1].atMs).toBeLessThan(300);
  expect(sent({ kind: "swipe", direction: "right" }).strokes[0][1]).toMatchObject({ x: 224, y: 30 });
});
