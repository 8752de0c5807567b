import { runOn } from "@tapproof/testkit/devices/timed-app";
import fc from "fast-check";
import { expect, test } from "vitest";
import { caseToForm, formToCase } from "../src/editor/case/form.ts";
import { interleave, merge } from "../src/editor/drafts/merge.ts";
import { filledIn, phrases } from "../src/editor/lines/phrases.ts";
import { LineReader } from "../src/editor/lines/reading.ts";
import { stepsOf, textOf, toggleExpectation } from "../src/editor/lines/text.ts";
import { wordingIn } from "../src/language/wording.ts";
import { keyShot } from "../src/replay/steps.ts";

test("every phrase that completion offers is literal", () => {
  const reader = new LineReader();
  for (const line of textOf([...phrases.action, ...phrases.expectation.map((expect) => ({ expect }))]).split(
    "\n",
  ))
    expect(reader.readingOf(filledIn(line, "X")), line).toMatchObject({ way: "literal", problem: undefined });
});

test("steps that are shown as lines read back the same", () => {
  const pieces = [
    "Tap ",
    '"A"',
    " is shown",
    "Expect: ",
    "预期：",
    "1. ",
    "- ",
    "点击",
    "“甲”",
    "\n",
    "␤",
    " ",
    "{",
    "verify ",
    "x",
  ];
  const typed = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(typed, (text) => {
      expect(stepsOf(textOf(stepsOf(text)))).toEqual(stepsOf(text));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a case goes through the form whole, keys that it has no field for included", () => {
  const body = {
    name: "A",
    devices: ["one", "two"],
    data: [{ b: "1", a: "" }, { b: "2" }],
    steps: [
      'Type "a\nb" into "Note"',
      { expect: "It is there" },
      { expect: '"A" is shown', soft: true },
      { http: { url: "/seed" } },
    ],
  };
  expect(formToCase(caseToForm(body))).toEqual(body);
});

test("a line's label goes on and comes off", () => {
  const toggle = (line) => toggleExpectation(line, "Expect: ");
  expect(["It is red", "Expect: It is red", "按钮变红", ""].map(toggle)).toEqual([
    "Expect: It is red",
    "It is red",
    "预期：按钮变红",
    "Expect: ",
  ]);
});

test("a merge keeps each side's own changes, and names the fields that both changed", () => {
  const base = { name: "A", tags: ["x"], steps: ["1"], notes: "n" };
  const mine = { ...base, name: "B", steps: ["1", "2"], notes: "same" };
  expect(merge(base, mine, { name: "A", steps: ["0", "1"], notes: "same" })).toEqual({
    merged: { name: "B", steps: ["1", "2"], notes: "same" },
    taken: ["tags"],
    clashes: ["steps"],
  });
  expect(interleave(["0", "1"], ["1", "2"])).toEqual(["0", "1", "2"]);
});

test("the engine's reasons are given in Chinese, and one that was stored with no cause is left whole", async () => {
  const word = wordingIn("zh");
  const said = async (step, more) => {
    const { reason, cause } = await runOn(["Total", "Count 7"], [step], undefined, more);
    return word(reason, cause);
  };
  expect(await said('"Totals" is shown')).toMatch(/^未显示“Totals”。\n最接近的是：“Total”/);
  expect(await said('"Total" is not shown')).toBe("显示了“Total”。");
  expect(await said('"5" next to "Total" is shown')).toMatch(/^未显示“Total”旁的“5”。/);
  expect(await said('The number next to "Count" is 5')).toBe("“Count”旁的数字是 7，应为 5。");
  expect(await said('Tap "Total"', { suite: { setup: ['Tap "Pay"'] } })).toBe(
    "前置步骤未通过：未找到“Pay”。\n屏幕上显示“Total”、“Count 7”。",
  );
  expect(await said('The number next to "Count" is at least 8')).toBe("“Count”旁的数字是 7，应不小于 8。");
  expect(await said('Tap the second "Total"')).toBe("未找到第二个“Total”。\n总共只有 1 个。");
  expect(await said('Tap the checkbox next to "Pay"')).toMatch(/^未找到“Pay”旁的复选框：屏幕上没有“Pay”。/);
  expect(await said('"Count 7" is above "Total"')).toBe("“Count 7”不在“Total”上方。");
  expect(await said('Tap "Total"', { suite: { setup: ["Pay with the saved card"] } })).toMatch(
    /^前置步骤未通过：这一步是自由描述[^\n]*\n请在/,
  );
  expect(await said('"$& {1} is shown." is shown')).toMatch(/^未显示“\$& \{1\} is shown\.”。/);
  expect(word('"A" is shown.', undefined)).toBe('"A" is shown.');
});

test("a failure opens at the toast that its reason speaks of, and otherwise at the settled screen", () => {
  const shots = ["a", "b"].map((kind) => ({ kind, marks: [] }));
  const stored = { transients: [{ notice: true, text: "+150 points" }] };
  const opensAt = (reason) =>
    keyShot({ status: "failed", shots, stored, result: { kind: "expectation", reason } }).kind;
  expect(opensAt('"+15 points" is not shown.\nNearest: "+150 points".')).toBe("a");
  expect(opensAt('"Claimed" is not shown.')).toBe("b");
});
