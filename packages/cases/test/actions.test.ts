import { describe, expect, test } from "vitest";
import { parseAction } from "../src/index.ts";

const X = { text: "X" };
const tap = (target, more = {}) => ({ kind: "tap", target, ...more });

/** Each form, then the ways of writing it, parted by " | ". */
const literal = [
  [
    tap(X),
    'Tap "X" | tap "X". | TAP "X"! | Click on "X" | Press "X" | Touch "X" | Hit "X" | Tap"X" | Ｔａｐ　"X"',
  ],
  [
    tap(X),
    'Then tap "X" | Tap "X" again | 再次点击"X" | I tap "X" | Select "X" | Tap the "X" icon | Tap on the text "X"',
  ],
  [
    tap(X),
    "点击“X” | 单击「X」。 | 点【X】 | 轻触 'X' | 按下\"X\" | 点击一下『X』 | 选择“X” | 点击[X] | 点击：“X”",
  ],
  [tap({ text: "X", role: "button" }), 'Tap the "X" button | Tap button "X" | 点击【X】按钮 | 点击按钮“X”'],
  [tap({ text: "X", role: "radio" }), 'Tap the "X" radio button | 点击“X”单选按钮'],
  [tap({ text: "X", role: "tab" }), 'Tap the "X" tab | Tap tab "X" | 点击“X”选项卡 | 切换到“X”标签页'],
  [tap({ text: "X", role: "link" }), 'Click the link labelled "X" | 点击“X”链接'],
  [
    tap({ text: "X", near: "Y" }),
    'Tap "X" next to "Y" | Tap "X" beside "Y" | Tap "X" near "Y" | Tap "X" for "Y" | Tap "X" in the row of "Y" | Tap "X" in the "Y" row | 点击"Y"旁边的"X" | 点击“Y”所在行的“X” | 点击“Y”旁的“X”',
  ],
  [
    tap({ role: "checkbox", near: "Y" }),
    'Tap the checkbox next to "Y" | Tap check box for "Y" | 点击"Y"旁边的复选框',
  ],
  [
    tap({ role: "switch", near: "Y" }),
    'Tap the toggle next to "Y" | Tap switch next to "Y" | 点击"Y"旁边的开关',
  ],
  [
    tap({ text: "X", ordinal: 2 }),
    'Tap the second "X" | Tap the 2nd "X" | 点击第二个"X" | 点击第 2 个"X" | 点击第２个"X"',
  ],
  [tap({ text: "X", ordinal: 21 }), 'Tap the 21st "X" | 点击第二十一个"X"'],
  [tap({ text: "X", ordinal: -1 }), 'Tap the last "X" | 点击最后一个"X"'],
  [tap({ text: "X", ordinal: -2 }), 'Tap the second to last "X" | 点击倒数第二个"X"'],
  [tap({ role: "checkbox", ordinal: 1 }), "Tap the first checkbox | 点击第一个复选框"],
  [
    tap({ text: "X", role: "button", near: "Y", ordinal: 1 }),
    'Tap the first "X" button next to "Y" | 点击"Y"旁边的第一个"X"按钮',
  ],
  [tap(X, { count: 2 }), 'Tap "X" twice | Tap "X" two times | 点击"X"两次 | 连续点击两次"X"'],
  [
    tap(X, { count: 3, withinMs: 2000 }),
    'Tap "X" 3 times within 2 seconds | Tap "X" three times in 2s | Within 2 seconds, tap "X" 3 times | 2 秒内点击"X" 3 次 | 在两秒内，连续点击“X”三次',
  ],
  [{ kind: "longPress", target: X }, 'Long-press "X" | long press on "X" | Press and hold "X" | 长按"X"'],
  [{ kind: "doubleTap", target: X }, 'Double-tap "X" | Double click "X" | 双击"X"'],
  [
    { kind: "type", text: "v", target: X },
    'Type "v" into "X" | Enter "v" in "X" | Input "v" into "X" | Fill in "X" with "v" | In "X", type "v" | 在"X"输入"v" | 在“X”中填写“v” | 在“X”里键入：“v” | 输入"v"到"X" | 输入"X"为"v" | 在"X"一栏输入"v" | 将"v"输入到"X"中 | "X"输入"v"',
  ],
  [
    { kind: "type", text: "v", target: { text: "X", role: "textbox" } },
    'Type "v" into the "X" field | 在"X"输入框中输入"v" | 在输入框"X"输入"v"',
  ],
  [{ kind: "type", text: "v" }, 'Type "v" | Enter "v" | 输入"v"'],
  [{ kind: "type", text: "", target: X }, 'Type "" into "X"'],
  [{ kind: "type", text: "${a}", target: X }, 'Type ${a} into "X" | 在"X"输入${a}'],
  [{ kind: "type", text: "13800138000", target: X }, 'Type 13800138000 into "X" | 在"X"输入 13800138000'],
  [{ kind: "clear", target: X }, 'Clear "X" | Clear the text in "X" | 清空"X" | 清除“X”的内容'],
  [{ kind: "setChecked", target: X, checked: true }, 'Tick "X" | Check "X" | Turn on "X" | 勾选"X"'],
  [
    { kind: "setChecked", target: X, checked: false },
    'Untick "X" | Uncheck "X" | Switch "X" off | 取消勾选"X"',
  ],
  [
    { kind: "setChecked", target: { text: "X", role: "switch" }, checked: true },
    'Turn on the "X" switch | 打开"X"开关',
  ],
  [
    { kind: "setChecked", target: { text: "X", role: "checkbox" }, checked: true },
    `Select checkbox 'X' | Choose the "X" checkbox | 选择"X"复选框`,
  ],
  [tap({ text: "X", role: "checkbox" }), 'Toggle the "X" checkbox | 点击"X"复选框'],
  [{ kind: "key", key: "tab" }, "点击Tab | 点击 Tab 键"],
  [
    { kind: "select", option: "A", target: X },
    'Select "A" from "X" | Choose "A" in "X" | 在"X"中选择"A" | 从"X"选择"A"',
  ],
  [
    { kind: "key", key: "enter" },
    'Press Enter | hit return | Press the "Enter" key | 按回车 | 按下回车键 | 回车 | 按 Enter 键',
  ],
  [{ kind: "key", key: "back" }, "Go back | Back | Press back | 返回 | 返回上一页 | 按返回键"],
  [tap({ text: "Enter" }), 'Press "Enter"'],
  [
    { kind: "scrollTo", target: X },
    'Scroll to "X" | Scroll down to "X" | Scroll until "X" is visible | 滚动到"X" | 向下滑动到"X"',
  ],
  [
    { kind: "scrollTo", target: X, direction: "up" },
    'Scroll up to "X" | Scroll up until "X" is shown | 向上滚动到"X"',
  ],
  [
    { kind: "scrollTo", target: X, direction: "right", list: { text: "Y" } },
    'Scroll right to "X" in "Y" | Scroll to the right in the "Y" list until "X" appears | 在"Y"中向右滚动到"X" | 在"Y"列表里向左滑动到"X"',
  ],
  [{ kind: "scroll", direction: "down" }, "Scroll down | Scroll the page down | 向下滚动"],
  [{ kind: "swipe", direction: "up" }, "Swipe up | 向上滑动 | 上滑"],
  [
    { kind: "swipe", direction: "left", target: X },
    'Swipe left on "X" | Swipe "X" to the left | 向左滑动"X" | 左滑"X" | 在"X"上向左滑动',
  ],
  [
    { kind: "open", address: "https://a.example/?b=1#c" },
    'Open "https://a.example/?b=1#c" | Open https://a.example/?b=1#c | Go to https://a.example/?b=1#c. | 打开 https://a.example/?b=1#c。',
  ],
  [{ kind: "open", address: "/cart" }, 'Open /cart | Visit "/cart" | 打开/cart'],
  [{ kind: "open", address: "com.example.shop" }, "Launch com.example.shop | 打开“com.example.shop”"],
  [{ kind: "open", address: "${base}/cart" }, 'Open ${base}/cart | Go to "${base}/cart"'],
  [{ kind: "reload" }, "Reload | Refresh the page | 刷新 | 刷新页面。"],
  [
    { kind: "wait", ms: 2000 },
    "Wait 2 seconds | wait for two secs | Wait 2000ms | 等待 2 秒 | 等两秒钟 | 等待２秒",
  ],
  [{ kind: "wait", ms: 500 }, "Wait 0.5 seconds | Wait half a second | 等待半秒 | 等待500毫秒"],
  [
    { kind: "if", condition: { kind: "shown", target: X }, command: tap({ text: "Y" }) },
    'If "X" is shown, tap "Y" | if "X" is visible then click "Y" | Tap "Y" if "X" is shown | 如果显示"X"，点击"Y" | 如果显示“X”，则点击“Y” | 若"X"可见就点击"Y"',
  ],
  [
    { kind: "if", condition: { kind: "notShown", target: X }, command: { kind: "reload" } },
    'If "X" is not shown, reload | 如果不显示"X"，刷新',
  ],
  [
    { kind: "remember", what: "number", near: "X", name: "n" },
    'Remember the number next to "X" as n | Save the number beside "X" as ${n} | 记住"X"旁边的数字为 n | 记录“X”旁边的数字，记为n',
  ],
  [
    { kind: "remember", what: "text", near: "X", name: "单号" },
    'Remember the text next to "X" as 单号 | 记住"X"旁边的文字为单号',
  ],
  [
    { kind: "remember", what: "number", near: "X", name: "before" },
    'Remember the number next to "X" as before | 记住"X"旁边的数字为 before',
  ],
];

describe.each(literal)("the literal action %j", (form, spellings) => {
  test.each(spellings.split(" | "))("is written %s", (text) => {
    expect(parseAction(text)).toEqual({ kind: "literal", form });
  });
});

test.each([
  ["Tap Sign in", tap({ text: "Sign in" })],
  ["Tap Add to cart", tap({ text: "Add to cart" })],
  ["Tap Not now", tap({ text: "Not now" })],
  ["Then tap Save", tap({ text: "Save" })],
  ["Tap Back", tap({ text: "Back" })],
  ["Tap Copy link", tap({ text: "Copy link" })],
  ["Tap Save for later", tap({ text: "Save for later" })],
  ["Tap Today's deals", tap({ text: "Today's deals" })],
  ["Tap the Sign in button", tap({ text: "Sign in", role: "button" })],
  ["Tap Add next to Soup", tap({ text: "Add", near: "Soup" })],
  ['Tap Add next to "Soup"', tap({ text: "Add", near: "Soup" })],
  ["Tap the checkbox", tap({ role: "checkbox" })],
  [
    'Type "Ada" into the First name field',
    { kind: "type", text: "Ada", target: { text: "First name", role: "textbox" } },
  ],
  ['输入用户名"a"', { kind: "type", text: "a", target: { text: "用户名" } }],
  ["点击登录", tap({ text: "登录" })],
  ["点击登录按钮", tap({ text: "登录", role: "button" })],
  ["点击再来一单", tap({ text: "再来一单" })],
  ["点击返回", tap({ text: "返回" })],
  ['在用户名输入框中输入"a"', { kind: "type", text: "a", target: { text: "用户名", role: "textbox" } }],
])("%s is literal only if the screen agrees", (text, form) => {
  expect(parseAction(text)).toEqual({ kind: "unquoted", form });
});

test.each([
  "Open my account and claim today's bonus",
  "Open settings",
  'Go to "Settings"',
  'Tap "Pay" unless the total is 0',
  'Tap "A" and "B"',
  'Tap "A", then tap "B"',
  'Tap "X" in the header',
  'Tap "X" slowly',
  'Tap the red "X"',
  'Do not tap "X"',
  'Don\'t tap "X"',
  'Never press "X"',
  'Tap ""',
  'Tap "X',
  "Tap it",
  "Tap the first item",
  "Tap Save then go back",
  "Tap Save, wait",
  'Type a valid address into "Email"',
  'Enter password into "Password"',
  'Type "a" into "X" and press Enter',
  "Check out",
  "Check the weather",
  "Clear the cart",
  "Scroll to the bottom",
  "Wait a while",
  'If "X" is shown, log out',
  'If "X" is shown, tap "Y", otherwise give up',
  'Remember the number next to "X" as n and go back',
  '不要点击"X"',
  '不要在"X"输入"v"',
  '不要输入"v"',
  '点击"X"后返回',
  '点击"X"并等待',
  '点击"A"，在"X"输入"v"',
  '点击搜索框输入"v"',
  "点击登录然后返回",
  "点击登录再点击确定",
  "点赞",
  '输入"a""b"',
  '输入"a"和"b"',
  "按价格排序",
  "输入正确的密码",
  "打开我的账户并领取奖励",
  "打开https://a.example并登录",
  "清空购物车",
  "返回首页",
  "滑动到底部",
  '记住"X"旁边的数字为n然后返回',
  'Tap "X" 0 times',
  'Tap "X" 1.5 times',
  'Tap "X" 101 times',
  'Tap "X" 3 times within 2 hours',
  'Tap the 0th "X"',
  "Wait 11 minutes",
  "",
])("%j is free-form", (text) => {
  expect(parseAction(text)).toEqual({ kind: "free" });
});

test.each([
  [`Tap "Today's deals"`, "Today's deals"],
  [`Tap 'Today's deals'`, "Today's deals"],
  [`Tap ‘Today’s deals’`, "Today’s deals"],
  [`Tap 'Say "hi"'`, 'Say "hi"'],
  [`Tap “Say “hi” now”`, "Say “hi” now"],
  [`Tap “Save"`, "Save"],
  [`点击”保存“`, "保存"],
  ["点击【【新】商品】", "【新】商品"],
  ['Tap "  Ａ，b  and then c. "', "  Ａ，b  and then c. "],
  ['Tap "X next to Y"', "X next to Y"],
])("the quoted text in %s is kept exactly", (step, text) => {
  expect(parseAction(step)).toEqual({ kind: "literal", form: tap({ text }) });
});
