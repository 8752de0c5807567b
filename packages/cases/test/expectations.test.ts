import { describe, expect, test } from "vitest";
import { parseExpectation, quotedTexts, readStep } from "../src/index.ts";

const X = { text: "X" };
const number = (comparison, expression) => ({ kind: "number", near: "X", comparison, expression });

/** Each form, then the ways of writing it, parted by " | ". */
const literal = [
  [
    { kind: "shown", target: X },
    '"X" is shown | "X" IS DISPLAYED. | "X" should be visible | I see "X" | I should see "X" | The page shows "X" | "X" is on the screen | The message "X" is shown | "X" | Verify that "X" is shown | Expect "X" to be visible | Wait for "X" | Then I see "X"',
  ],
  [
    { kind: "shown", target: X },
    '显示"X" | 提示"X" | 应该显示“X”。 | 看到「X」 | 页面显示【X】 | "X"可见 | 验证页面上显示"X" | 提示：“X” | 显示"X"提示',
  ],
  [
    { kind: "shown", target: { text: "X", role: "button", near: "Y" } },
    'The "X" button next to "Y" is shown | 显示"Y"旁边的"X"按钮',
  ],
  [{ kind: "shown", target: { text: "X", near: "Y" } }, '"X" is shown next to "Y" | "Y"旁边显示"X"'],
  [
    { kind: "shown", target: X, containing: true },
    'Text containing "X" is shown | The page contains "X" | 显示包含"X"的文字 | 页面包含"X"',
  ],
  [
    { kind: "notShown", target: X },
    '"X" is not shown | "X" isn\'t visible | "X" isn’t shown | "X" should not be displayed | "X" is hidden | I don\'t see "X" | No "X" is shown | There is no "X" | The page does not show "X" | Expect "X" not to be shown',
  ],
  [
    { kind: "notShown", target: X },
    '不显示"X" | 未显示"X" | 没有显示"X" | 不应该显示"X" | 页面不显示"X" | 看不到"X" | "X"不可见 | "X"不存在 | 不提示"X" | 页面没有"X"',
  ],
  [
    { kind: "notShown", target: X, containing: true },
    'Text containing "X" is not shown | No text containing "X" is shown | 不显示包含"X"的文字 | 页面不包含"X"',
  ],
  [
    { kind: "gone", target: X },
    '"X" disappears | "X" is gone | "X" is no longer shown | Wait for "X" to disappear | "X"消失 | "X"消失了 | 不再显示"X"',
  ],
  [
    { kind: "shown", target: X, still: true },
    '"X" is still shown | "X" should still be visible | "X" is still there | "X" remains on the screen | I still see "X" | The page still shows "X" | 仍然显示"X" | 页面仍显示"X" | "X"依然可见 | "X"还在 | "X"应该仍然显示',
  ],
  [
    { kind: "appears", target: X },
    '"X" appears | "X" should appear | A toast "X" pops up | 出现"X" | "X"出现 | 弹出"X" | 弹出提示"X"',
  ],
  [
    { kind: "appearsAnew", target: X },
    'A new "X" appears | "X" appears again | 新出现"X" | 再次出现"X" | 出现新的"X"',
  ],
  [
    { kind: "neverAppears", target: X },
    '"X" never appears | "X" is never shown | 从未出现"X" | "X"从未出现过',
  ],
  [{ kind: "notShown", target: X }, '"X" does not appear | 不出现"X" | 没有出现"X"'],
  [
    { kind: "state", target: X, state: "checked" },
    '"X" is checked | "X" should be ticked | "X" is not unchecked | "X"已选中 | "X"被勾选 | "X"为选中状态',
  ],
  [
    { kind: "state", target: X, state: "unchecked" },
    '"X" is unchecked | "X" is not checked | "X" is off | "X"未选中 | "X"没有被选中 | "X"为未选中状态',
  ],
  [{ kind: "state", target: X, state: "enabled" }, '"X" is enabled | "X" is not disabled | "X"可用'],
  [
    { kind: "state", target: X, state: "disabled" },
    '"X" is disabled | "X" isn\'t enabled | "X"不可用 | "X"已禁用',
  ],
  [
    { kind: "state", target: { role: "checkbox", near: "Y" }, state: "checked" },
    'The checkbox next to "Y" is checked | "Y"旁边的复选框已选中',
  ],
  [
    { kind: "value", target: X, value: "v" },
    '"X" has the value "v" | The value of "X" is "v" | "X" should have value "v" | "X"的值为"v" | "X"的内容是"v"',
  ],
  [
    { kind: "value", target: { text: "X", role: "textbox" }, value: "" },
    'The "X" field is empty | "X"输入框为空',
  ],
  [
    number("=", "${n} - 30"),
    'The number next to "X" is ${n} - 30 | the number beside "X" equals ${n} - 30. | "X"旁边的数字为 ${n} - 30 | “X”旁边的数字应该等于 ${n} － ３０',
  ],
  [number("=", "$12.50"), 'The number next to "X" is $12.50 | The number next to "X" should be "$12.50"'],
  [number("=", "-3"), 'The number next to "X" is -3'],
  [
    number("!=", "3"),
    'The number next to "X" is not 3 | The number next to "X" does not equal 3 | The number next to "X" != 3 | "X"旁边的数字不为3 | "X"旁边的数字不等于 3',
  ],
  [
    number(">", "3"),
    'The number next to "X" is greater than 3 | The number next to "X" > 3 | "X"旁边的数字大于3',
  ],
  [
    number(">=", "3"),
    'The number next to "X" is at least 3 | The number next to "X" is not less than 3 | The number next to "X" is greater than or equal to 3 | "X"旁边的数字大于等于3 | "X"旁边的数字不小于3',
  ],
  [number("<", "3"), 'The number next to "X" is less than 3 | "X"旁边的数字小于3'],
  [
    number("<=", "3"),
    'The number next to "X" is at most 3 | The number next to "X" <= 3 | "X"旁边的数字不超过3 | "X"旁边的数字不应该大于3',
  ],
];

describe.each(literal)("the literal expectation %j", (form, spellings) => {
  test.each(spellings.split(" | "))("is written %s", (text) => {
    expect(parseExpectation(text)).toEqual({ kind: "literal", form });
  });
});

test.each([
  ["Welcome back is shown", { kind: "shown", target: { text: "Welcome back" } }],
  ["Confirm order is shown", { kind: "shown", target: { text: "Confirm order" } }],
  ["Verify that Welcome is shown", { kind: "shown", target: { text: "Welcome" } }],
  [
    "The Pay button is disabled",
    { kind: "state", target: { text: "Pay", role: "button" }, state: "disabled" },
  ],
  ["显示登录成功", { kind: "shown", target: { text: "登录成功" } }],
  ["确认按钮不可用", { kind: "state", target: { text: "确认", role: "button" }, state: "disabled" }],
])("%s is literal only if the screen agrees", (text, form) => {
  expect(parseExpectation(text)).toEqual({ kind: "unquoted", form });
});

test.each([
  "The bonus button is greyed out",
  '"X" is shown in red',
  '"X" is shown now and then',
  '"X" is shown and "Y" is not',
  '"X" or "Y" is shown',
  '"X" is hardly visible',
  'Only "X" is shown',
  'Neither "X" nor "Y" is shown',
  '"X" does not disappear',
  '"X" is not gone',
  '"X" does not have the value "v"',
  'A new "X" does not appear',
  '"Cart" is empty',
  "Nothing is shown",
  "The checkbox is shown",
  'The number next to "X" is 3 more than before',
  'The number next to "X" is correct',
  '"X"没有消失',
  '"X"的值不为"v"',
  '"X"的值不是"v"',
  '显示"X"和"Y"',
  '只显示"X"',
  '显示"X"，且按钮置灰',
  '"X"并非可用',
  '"X"已关闭',
])("%s is free-form", (text) => {
  expect(parseExpectation(text)).toEqual({ kind: "free" });
});

test.each([
  'Verify "X" is shown',
  "Verify the total is right",
  "Verify login succeeded",
  "Check that the cart is empty",
  "Check the total is right",
  'Check "X" is checked',
  "Assert nothing was charged",
  '"X" is shown',
  '显示"X"',
  '"Name" contains "Ada"',
  'The "Pay" button is greyed out',
  "“支付”按钮置灰",
  "验证订单已生成",
  "检查金额正确",
  "断言余额不变",
])("the bare step %s is an expectation", (text) => {
  expect(readStep(text)).toEqual({ kind: "expectation", text });
});

test.each([
  'Check "X"',
  "Check out",
  'Confirm "Delete"',
  '确认"订单"',
  "Check in for the flight that is first",
  "Verify my email address",
  "Verify the phone number with the code 1234",
  'Show "X"',
  '"X"',
  '验证码输入"1234"',
  "检查更新",
  "验证手机号",
  "显示更多商品",
  "1.5 litres go into the basket",
])("the bare step %s is an action", (text) => {
  expect(readStep(text)).toEqual({ kind: "action", text });
});

test("quoted texts are found in any kind of quote, and apostrophes are passed over", () => {
  expect(quotedTexts(`Today's total is "5", the users' list has 'Ada' and 显示【好】`)).toEqual([
    "5",
    "Ada",
    "好",
  ]);
});
