import { expect, test } from "vitest";
import { quotationsIn, statedAmounts } from "../src/judge/statement.ts";

test.each([
  ['A green "+50 points" message pops up with no error', "there"],
  ['The red "Error" banner is no longer on the page', "gone"],
  ["“错误”提示消失了", "gone"],
  ['"Save" is not greyed out', "open"],
  ['The status goes from "Draft" to "Sent"', "open"],
  ['It says "No results", and nothing else', "there"],
  ['It says "Done" or "Finished"', "open"],
])("what %s claims of its quotation: %s", (statement, claim) => {
  expect(quotationsIn(statement)[0].claim).toBe(claim);
});

test.each([
  ['The "Claim" button is replaced by a confirmation', true],
  ["“Claim”按钮变成了完成提示", true],
  ['A "Saved" message is shown in green', false],
])("whether %s may be about the screen before: %s", (statement, earlier) => {
  expect(quotationsIn(statement)[0].mayBeEarlier).toBe(earlier);
});

test.each([
  ['A green "+50 points" message pops up', true],
  ['The page shows a red "Declined" banner', true],
  ["页面提示“已保存”", true],
  ['The cart lacks "Milk"', false],
  ['The list shows everything except "Milk"', false],
])("whether %s says outright that its quotation is shown: %s", (statement, outright) => {
  expect(quotationsIn(statement)[0].outright).toBe(outright);
});

test.each([
  ["The total adds up to $1,200.00 and there is no error", [1200]],
  ["合计是 12 元", [12]],
  ["The total goes down by $3", []],
  ["The list holds 12 items", []],
])("the amounts that %s states", (statement, amounts) => {
  expect(statedAmounts(statement)).toEqual(amounts);
});
