import type { Row } from "./row.ts";

export const targets: Row[] = [
  ["By text", ['Tap "X"'], ['点击"X"']],
  ["With a role", ['Tap the "X" button', 'Tap the link "X"'], ['点击"X"按钮', '点击链接"X"']],
  [
    "By a neighbour",
    ['Tap "X" next to "Y"', 'Tap "X" for "Y"', 'Tap "X" in the row of "Y"'],
    ['点击"Y"旁边的"X"', '点击"Y"所在行的"X"'],
  ],
  [
    "By role alone",
    ['Tap the checkbox next to "Y"', "Tap the first checkbox"],
    ['点击"Y"旁边的复选框', "点击第一个复选框"],
  ],
  [
    "By order",
    ['Tap the second "X"', 'Tap the 3rd "X"', 'Tap the last "X"'],
    ['点击第二个"X"', '点击最后一个"X"', '点击倒数第二个"X"'],
  ],
];

export const actions: Row[] = [
  [
    "Tap",
    ['Tap "X"', 'Click "X"', 'Press "X"', 'Touch "X"', 'Select "X"'],
    ['点击"X"', '单击"X"', '点"X"', '轻触"X"', '选择"X"'],
  ],
  ["Long press, double tap", ['Long-press "X"', 'Double-tap "X"'], ['长按"X"', '双击"X"']],
  [
    "Tap several times",
    ['Tap "X" twice', 'Tap "X" 3 times within 2 seconds'],
    ['点击"X"两次', '2 秒内点击"X" 3 次'],
  ],
  [
    "Replace a field's text",
    ['Type "v" into "X"', 'Enter "v" in "X"', 'Fill in "X" with "v"'],
    ['在"X"输入"v"', '在"X"中填写"v"', '输入"v"到"X"'],
  ],
  ["Type into the focused or only field", ['Type "v"'], ['输入"v"']],
  ["Empty a field", ['Clear "X"'], ['清空"X"']],
  [
    "Tick, unless ticked",
    ['Tick "X"', 'Check "X"', 'Turn on "X"', 'Select the "X" checkbox'],
    ['勾选"X"', '打开"X"开关'],
  ],
  ["Untick, unless unticked", ['Untick "X"', 'Uncheck "X"', 'Turn off "X"'], ['取消勾选"X"', '关闭"X"开关']],
  ["Choose from a list", ['Select "A" from "X"'], ['在"X"中选择"A"']],
  [
    "Press a key",
    ["Press Enter", "Press Tab", "Press Escape", "Press Backspace", "Press Home"],
    ["按回车", "按退格键"],
  ],
  ["Go back", ["Go back"], ["返回"]],
  [
    "[Scroll](lists.md)",
    ['Scroll to "X"', 'Scroll up to "X"', 'Scroll right to "X" in "Y"', "Scroll down", 'Scroll right in "X"'],
    ['滚动到"X"', '在"Y"中向右滚动到"X"', "向下滚动"],
  ],
  ["Swipe", ["Swipe up", 'Swipe left on "X"'], ["向上滑动", '向左滑动"X"']],
  [
    "Open an app or a page",
    ['Open "app or URL"', "Open /cart", "Go to https://shop.example", "Open com.example.shop"],
    ['打开"应用或网址"', "打开 /cart"],
  ],
  ["Reload", ["Reload", "Refresh the page"], ["刷新"]],
  ["Wait", ["Wait 2 seconds", "Wait 500 ms"], ["等待 2 秒", "等待半分钟"]],
  [
    "Keep a value",
    ['Remember the number next to "X" as n', 'Remember the text next to "X" as t'],
    ['记住"X"旁边的数字为 n', '记住"X"旁边的文字为 t'],
  ],
  ["Keep a count", ['Remember the count of "X" as n'], ['记住"X"的个数为 n']],
  [
    "Work a value out",
    ["Remember ${n} - 30 as left", 'Remember "${unique}@shop.example" as mail'],
    ["记住 ${n} - 30 为 left"],
  ],
  ["Any of these, with its own timeout", ['Tap "X" within 30 seconds'], ['30 秒内点击"X"']],
];

export const control: Row[] = [
  ["Act on a condition", ['If "X" is shown, tap "Y"'], ['如果显示"X"，点击"Y"']],
  ["Choose", ['If "X" is shown, tap "Y", otherwise tap "Z"'], ['如果显示"X"，点击"Y"，否则点击"Z"']],
  ["Give the condition time", ['If "X" is shown within 5 seconds, tap "Y"'], ['如果 5 秒内显示"X"，点击"Y"']],
  ["Several actions", ['If "X" is shown: tick "Y", then tap "Z"'], ['如果显示"X"：勾选"Y"，然后点击"Z"']],
  [
    "Repeat",
    ['Repeat 3 times: tap "X", then go back', "Swipe up twice"],
    ['重复 3 次：点击"X"，然后返回', "向上滑动两次"],
  ],
  ["Repeat until", ['Tap "X" until "Y" is shown, at most 10 times'], ['点击"X"直到显示"Y"，最多 10 次']],
  ["Repeat while", ['While "X" is shown, tap "Y", at most 10 times'], ['只要显示"X"，就点击"Y"，最多 10 次']],
];

export const requests: Row[] = [
  [
    "Run a [flow](set-up.md#flows)",
    ['Run flow "X"', 'Run flow "X" with user "v"'],
    ['执行流程"X"', '执行流程"X"，user 为"v"'],
  ],
  [
    "Send a [request](set-up.md#http-steps)",
    ['DELETE "/api/path"', 'POST "/api/path" with JSON {"name": "v"}, save "$.id" as id'],
    ['发送 DELETE 请求到"/api/path"', '发送 POST 请求到"/api/path"，带 JSON {"name": "v"}，保存"$.id"为 id'],
  ],
  [
    "Check its answer",
    ['GET "/api/path", expect "$.state" is "v"', 'POST "/api/path", expect status 200'],
    ['发送 GET 请求到"/api/path"，预期"$.state"为"v"', '发送 POST 请求到"/api/path"，预期状态码为 200'],
  ],
  [
    "Ask until it is right",
    ['GET "/api/path" until "$.code" exists within 20 seconds, save "$.code" as code'],
    ['发送 GET 请求到"/api/path"，直到"$.code"存在，保存"$.code"为 code'],
  ],
];
