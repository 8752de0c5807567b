import type { Row } from "../verbs/verb.ts";

/* The rows about actions that belong to no one verb. */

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

export const withTimeout: Row = [
  "Any of these, with its own timeout",
  ['Tap "X" within 30 seconds'],
  ['30 秒内点击"X"'],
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
