import fc from "fast-check";
import { expect, test } from "vitest";
import {
  actionsNeeded,
  builtInVariables,
  checkVariables,
  escapePattern,
  interpolate,
  isSoft,
  parseAction,
  parseExpectation,
  parseSuite,
  patternMatcher,
  readStep,
  withBuiltIns,
} from "../src/index.ts";
import { problemsOf, stepsOf } from "./suites.ts";

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 5, numRuns: 100 });
const text = (kind, words, more = {}) => ({ kind, target: { text: words }, ...more });
const [shown, never, tap] = ["shown", "neverAppears", "tap"].map((kind) => (words) => text(kind, words));
const count = (comparison, expression, check = shown("X")) => ({
  kind: "count",
  check,
  comparison,
  expression,
});
const order = (along, ...names) => ({ kind: "order", along, targets: names.map((name) => ({ text: name })) });
const watch = (span) => ({ kind: "watch", check: never("X"), ...span });
const repeat = (times, command, until = undefined) => ({ kind: "repeat", times, command, until });
const both = { kind: "sequence", commands: [tap("A"), tap("B")] };

// biome-ignore format: a table
const expectations = [
  [{ kind: "changed" }, "The screen changes", "The page should change", "屏幕发生变化", "页面有变化"],
  [count("=", "3"), '"X" is shown 3 times', '"X" appears 3 times', '"X"出现 3 次', 'Three "X" are shown', 'There are exactly 3 "X"', 'The count of "X" is 3', '显示 3 个"X"', '"X"显示三次', '页面上共有3条"X"', '"X"的个数为 3'],
  [count(">=", "${n} + 1"), '"X" is shown at least ${n} + 1 times', 'At least ${n} + 1 "X" are shown', '至少显示 ${n} + 1 个"X"', '"X"的个数不少于 ${n} + 1'],
  [count("<", "2", { kind: "shown", target: { text: "X", role: "button" } }), 'I see fewer than 2 "X" buttons', 'The number of "X" buttons is less than 2', '显示少于两个"X"按钮'],
  [order("down", "A", "B"), '"A" is above "B"', '"B" is shown below "A"', '"A"在"B"上方', '"B"显示在"A"的下面'],
  [order("across", "A", "B"), '"A" is to the left of "B"', '"B"在"A"右侧'],
  [order("reading", "A", "B"), '"A" comes before "B"', '"B" is after "A"', '"A"排在"B"前面'],
  [order("reading", "A", "B", "C"), '"A", "B" and "C" are in this order', 'The order is "A", "B", "C"', '依次显示"A"、"B"、"C"', '"A"，"B"和"C"按顺序排列'],
  [watch({ ms: 20_000 }), '"X" never appears for 20 seconds', '"X" does not appear within 20 s', '"X" is not shown within 20 s', 'For 20 seconds, "X" is not shown', '20 秒内不出现"X"', 'There is no "X" within 20 s', 'No "X" appears within 20 s', 'I do not see "X" within 20 s', '20 秒内看不到"X"', '20 秒内没有"X"', '"X"在20秒内从未出现', '持续 20 秒不显示"X"'],
  [watch({ until: shown("Y") }), '"X" never appears until "Y" is shown', 'Before "Y" is shown, "X" does not appear', '显示"Y"之前不出现"X"', '不出现"X"，直到显示"Y"', '直到显示"Y"，"X"始终不出现'],
  [watch({ steps: 3 }), '"X" never appeared during the last 3 steps', '最近 3 步中从未出现"X"'],
  [watch({ steps: "all" }), '"X" has never appeared in this case', '整个过程中从未出现"X"', '全程没有出现过"X"'],
  [text("shown", "No. *", { matching: true }), 'Text matching "No. *" is shown', '显示匹配"No. *"的文字'],
  [{ kind: "number", near: "X", comparison: ">=", expression: "1", atMost: "${n} * 2" }, 'The number next to "X" is between 1 and ${n} * 2', '"X"旁边的数字在 1 到 ${n} * 2 之间'],
  [{ kind: "text", near: "X", value: "${t}", not: true }, 'The text next to "X" is not "${t}"', '"X"旁边的文字不是 ${t}'],
  [{ kind: "compare", left: "${a} - ${b}", comparison: ">", expression: "30", written: "${a} - ${b}" }, "${a} - ${b} is more than 30", "${a} - ${b} > 30", "${a} - ${b} 大于 30"],
  [{ kind: "same", text: "${a}", value: "paid", written: "${a}" }, '${a} is "paid"', '${a} 等于"paid"'],
];
// biome-ignore format: a table
const actions = [
  [repeat(3, tap("A")), 'Repeat 3 times: tap "A"', 'Repeat three times, tap "A"', '重复 3 次：点击"A"', '点击"A"，重复三次'],
  [repeat(2, both), 'Repeat twice: tap "A", then tap "B"', 'Repeat 2 times: tap "A" and tap "B"', '重复两次：点击"A"，然后点击"B"'],
  [repeat(2, { kind: "swipe", direction: "up" }), "Swipe up twice", "向上滑动 2 次"],
  [repeat(5, tap("A"), shown("X")), 'Tap "A" until "X" is shown, at most 5 times', 'Repeat at most 5 times until "X" is shown: tap "A"', 'While "X" is not shown, tap "A", up to 5 times', '点击"A"直到显示"X"，最多 5 次', '重复点击"A"，直到显示"X"为止（最多5次）'],
  [repeat(5, both, text("gone", "X")), 'While "X" is shown: tap "A", then tap "B", at most 5 times', '只要显示"X"：点击"A"，再点击"B"，最多 5 次'],
  [{ kind: "if", condition: shown("X"), command: tap("A"), otherwise: tap("B") }, 'If "X" is shown, tap "A", otherwise tap "B"', '如果显示"X"，点击"A"，否则点击"B"'],
  [{ kind: "if", condition: shown("X"), command: both, withinMs: 5000 }, 'If "X" is shown within 5 seconds: tap "A", then tap "B"', '如果 5 秒内显示"X"：点击"A"，然后点击"B"'],
  [{ kind: "rememberValue", name: "m", expression: "${n} - 30" }, "Remember ${n} - 30 as m", "记住 ${n} - 30 为 m"],
  [{ kind: "rememberCount", name: "m", check: shown("X") }, 'Remember the count of "X" as m', '记住"X"的个数为 m'],
  [{ kind: "background", ms: 5000 }, "Send the app to the background for 5 seconds", "Background the app for 5 s and return", "切到后台 5 秒后返回", "将应用置于后台5秒"],
  [{ kind: "key", key: "home" }, "Send the app to the background", "回到桌面"],
  [{ kind: "stop" }, "Stop the app", "Force-stop the application", "停止应用", "杀掉App"],
  [{ kind: "resume" }, "Return to the app", "回到前台"],
  [{ kind: "rotate", orientation: "portrait" }, "Rotate the phone to portrait", "切换到竖屏"],
  [{ kind: "network", online: false }, "Go offline", "Turn off the network", "断网"],
  [{ kind: "network", online: true }, "Go back online", "恢复网络"],
  [{ kind: "offlineFor", commands: [{ kind: "network", online: false }, { kind: "wait", ms: 5000 }, { kind: "network", online: true }] }, "Go offline for 5 seconds", "Turn off the network for 5 s", "断网 5 秒", "断开网络五秒后恢复网络"],
  [{ kind: "permission", allow: false }, "Deny the permission", "不允许权限"],
  [{ kind: "open", address: "shop://a?b=1" }, "Open the deep link shop://a?b=1", '打开深度链接"shop://a?b=1"'],
  [{ kind: "location", latitude: "31.2", longitude: "-121.4" }, "Set the location to 31.2, -121.4", '设置定位为"31.2，-121.4"'],
  [{ kind: "upload", file: "a.png", target: { text: "X" } }, 'Upload "a.png" to "X"', '在"X"上传"a.png"'],
];

test.each([
  ...expectations.map(([form, ...wordings]) => [
    wordings[0],
    "expectation",
    parseExpectation,
    form,
    wordings,
  ]),
  ...actions.map(([form, ...wordings]) => [wordings[0], "action", parseAction, form, wordings]),
])("%s means the same in each wording", (_, kind, parse, form, wordings) => {
  for (const words of wordings) {
    expect.soft(parse(words), words).toEqual({ kind: "literal", form });
    expect.soft(readStep(words).kind, words).toBe(kind);
    expect.soft(stepsOf(`- ${words}`), words).toEqual([kind === "action" ? words : { expect: words }]);
  }
});

test("a step may name its own timeout, and an expectation may be soft", () => {
  // biome-ignore format: a table
  for (const words of ['"X" is shown within 30 seconds', 'Wait up to 30 s for "X"', '"X" is shown (timeout 30s)', '30 秒内显示"X"', '"X"在30秒内显示', '等待显示"X"，最多等 30 秒', '显示"X"（软断言，超时 30 秒）'])
    expect.soft(parseExpectation(words), words).toEqual({ kind: "literal", form: shown("X"), timeoutMs: 30_000 });
  for (const words of ['Tap "X" within half a minute', '30 秒内点击"X"'])
    expect.soft(parseAction(words), words).toEqual({ kind: "literal", form: tap("X"), timeoutMs: 30_000 });
  expect(parseExpectation("Delivery is promised within 30 minutes")).toEqual({ kind: "free" });
  for (const words of ["The logo is green (soft)", 'Softly expect "X" is shown', '（软断言）显示"X"'])
    expect(isSoft(readStep(words)), words).toBe(true);
  for (const words of ["Soft drinks are shown", '"Tea (soft)" is shown'])
    expect(isSoft(readStep(words))).toBe(false);
});

test("a statement that code cannot judge is still an expectation, and no errand for the agent", () => {
  // biome-ignore format: a table
  for (const words of ['The number next to "X" has decreased by 30', 'The text next to "X" contains "a"', '"X" never appears while "Y" is shown', '"X" stays visible for 5 seconds', 'No new "X" appears', 'A new "X" does not appear', 'No "X" appears for 20 seconds', '"X"旁边的数字减少 30', '没有出现新的"X"', '支付过程中不出现"X"', 'Soft assert "X" is shown'])
    expect.soft(readStep(words).kind, words).toBe("expectation");
  expect(parseExpectation('No new "X" appears').kind).toBe("free");
  expect(parseExpectation('Wait up to 9 s until "X" is not shown').timeoutMs).toBe(9_000);
});

test("a loop with no bound, or words whose scope is in doubt, are left to a model", () => {
  // biome-ignore format: a table
  for (const words of ['Tap "A" until "X" is shown', 'If "X" is shown, tap "A" and tap "B"', 'Type "a" 3 times', 'Upload "Avatar"', "Open notifications", 'Repeat 3 times: tap "A" and pay', 'Remember "Draft" as "Final"'])
    expect.soft(parseAction(words).kind, words).toBe("free");
});

test.each([
  ['Repeat 101 times: tap "A"', "from 1 to 100"],
  ['Tap "A" within 2 hours', "at most 10 minutes"],
  ["Go offline for 2 hours", "at most 10 minutes"],
  ['Tap "A" (soft)', "Only an expectation"],
  ["Set the location to 121.4, 31.2", "latitude from -90"],
  ['Text matching "\\d+" is not shown', "not a regular expression"],
  ['Text matching "<digitz>" is not shown', "stands for nothing"],
])("%s is refused", (words, message) => {
  expect(problemsOf(`cases:\n  - name: A\n    steps:\n      - ${words}`)[0].message).toContain(message);
});

test("the actions that steps need are known before they run", () => {
  const steps = ['"X" is shown', 'If "X" is shown: go offline, then restart the app', "切到后台 1 秒", "Pay"];
  expect([...actionsNeeded(steps.map((step) => readStep(step))).keys()]).toEqual([
    "network",
    "restart",
    "key",
    "resume",
  ]);
});

const on = (time, random = new Uint8Array(24).fill(7)) =>
  builtInVariables({ nowMs: Date.parse(time), timeZone: "UTC", random });

test("dates follow the calendar of the time zone", () => {
  const late = on("2028-01-31T20:30:00Z");
  expect(
    interpolate("${today} ${today+1:D MMM, ddd} ${today+1 month} ${now+4h:h:mm A} ${昨天:M月D日 星期}", late),
  ).toBe("2028-01-31 1 Feb, Tue 2028-02-29 12:30 AM 1月30日 星期日");
  expect(interpolate("${now}", { ...late, timezone: "Asia/Shanghai" })).toBe("2028-02-01 04:30");
  const shortDay = { ...on("2027-03-14T04:30:00Z"), timezone: "America/New_York" };
  expect(interpolate("${now+1 day} ${now+24 hours}", shortDay)).toBe("2027-03-14 23:30 2027-03-15 00:30");
  expect(() => interpolate("${today}", { ...late, timezone: "Beijing" })).toThrow("not a time zone");
  expect(interpolate("${today}", { ...late, today: "mine" })).toBe("mine");
  expect(withBuiltIns("${today} $${today} ${a} $${b}", late)).toBe("2028-01-31 ${today} ${a} $${b}");
});

test("built-in values need no definition, and a slip in one is caught before the run", () => {
  const check = (words) => () =>
    checkVariables(parseSuite(`cases:\n  - name: A\n    steps:\n      - ${words}`, "a.yaml"), "a.yaml", {});
  check('Type "${unique}${unique:8 digits}${today-2w}"')();
  expect(check('Type "${today:YYYY-mm-DD}"')).toThrow("Write a date as");
  expect(check('Type "${unique:2}"')).toThrow("from 4 to 32");
  expect(check("Remember ${n} + 1 as n")).toThrow("${n}");
});

test("a unique value has its shape, stays the same, and differs with the randomness", () => {
  const seen = new Set();
  for (const random of fc.sample(fc.uint8Array({ minLength: 24, maxLength: 24 }), {
    seed: 5,
    unbiased: true,
  })) {
    const value = interpolate(
      "${unique} ${unique} ${unique:digits} ${唯一:6位字母}",
      on("2028-01-01", random),
    );
    expect(value).toMatch(/^([a-z][a-z\d]{9}) \1 [1-9]\d{9} [a-z]{6}$/);
    seen.add(value.slice(0, 10));
  }
  expect(seen.size).toBe(100);
});

test("a pattern fits what the regular expression of the same meaning does", () => {
  const pieces = {
    a: "a",
    1: "1",
    "*": ".*",
    "<digits>": "\\d+",
    "<2 digits>": "\\d\\d",
    "<text>": ".+",
    "\\*": "\\*",
  };
  const pattern = fc.array(fc.constantFrom(...Object.keys(pieces)), { minLength: 1, maxLength: 4 });
  holds(
    pattern,
    fc.array(fc.stringMatching(/^[a12*]{0,5}$/), { minLength: 20, maxLength: 20 }),
    (chosen, texts) => {
      const oracle = new RegExp(`^${chosen.map((piece) => pieces[piece]).join("")}$`);
      expect(texts.filter(patternMatcher(chosen.join("")))).toEqual(texts.filter((one) => oracle.test(one)));
    },
  );
  holds(fc.stringMatching(/^[a*＊<>\\]{0,4}(<text>)?$/), (value) => {
    const fits = patternMatcher(`x${escapePattern(value)}`);
    expect([fits(`x${value}`), fits(`x${value}b`)]).toEqual([true, false]);
  });
  expect(patternMatcher("Paid $<number> on *?")("PAID $1,234.50 on Monday!")).toBe(true);
  expect(patternMatcher(`${"*a".repeat(30)}b`)("a".repeat(2000))).toBe(false);
});
