import {
  interpolate,
  isWholeGoal,
  literalAction,
  literalExpectation,
  parseExpectation,
} from "@tapproof/cases";
import { say } from "@tapproof/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { appliesTo } from "../src/ai/agent/case-memory.ts";
import { beyondChecks } from "../src/ai/reducer/coverage.ts";
import { Secrets } from "../src/core/secrets/secrets.ts";
import { premiseOf } from "../src/describe/choice.ts";
import { departure } from "../src/describe/effects.ts";
import { Naming } from "../src/describe/naming.ts";
import { align } from "../src/replay/recording/align.ts";
import { commandOf, literalCommandOf, storedAction } from "../src/replay/recording/stored-action.ts";

const seeded = { seed: 6, numRuns: 300 };
const pieces = (...units: string[]) =>
  fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 6 });

test("a text with its variables by name fills in to the same text", () => {
  const text = pieces("$", "{", "}", "a", "ab", " ", "1", "12", ".", "汤");
  fc.assert(
    fc.property(text, text, (value, seen) => {
      const naming = new Naming("Use ${a}", { a: value }, new Secrets({}));
      expect(interpolate(naming.name(seen, true), { a: value })).toBe(seen);
    }),
    seeded,
  );
  const naming = new Naming("Buy ${n} of ${item}", { n: "2", item: "tea" }, new Secrets({}));
  expect(naming.name("2 Tea, 12 steaks, $2.50")).toBe("${n} ${item}, 12 steaks, $2.50");
});

test("a take holds only for its value where a short one may be there by chance, or was not named", () => {
  const bound = (step: string, acting: string) =>
    Object.keys(
      new Naming(step, { n: "2", size: "M" }, new Secrets({}), ["size"]).unnamedIn([acting], [], []) ?? {},
    );
  expect([
    bound("Buy ${n} soups", "${n} for 1"),
    bound("Open order ${n}", "Order ${n}"),
    bound("Buy it", "Shirt, M"),
  ]).toEqual([["n"], [], ["size"]]);
  expect(new Naming("买它", { item: "香蕉" }, new Secrets({}), ["item"]).name("香蕉")).toBe("${item}");
});

test.each([
  ["Buy the cheapest", "¥8"],
  ["买最便宜的", "8"],
  ["Open the one with the most reviews", "8 reviews"],
  ["如果有货就买", "有货"],
])("%s rests on what the screen says", (goal, text) => {
  const [same, changed] = [[text], [`${text}1`]].map((texts) =>
    premiseOf(goal, { nodes: texts.map((one) => ({ text: one, state: {} })) }),
  );
  expect(changed).not.toBe(same);
});

test("each step keeps its own recording when others are edited, added or moved", () => {
  const paired = (was: string, is: string) => {
    const recorded = [...was].map((step) => ({ step, kind: "action" as const }));
    const found = align(
      [...is].map((text) => ({ text, kind: "action" })),
      recorded,
    );
    return found.map((one) => (one ? recorded.indexOf(one) : "-")).join("");
  };
  expect([paired("nnn", "xnn"), paired("anbn", "bn"), paired("ab", "xayb"), paired("abc", "cab")]).toEqual([
    "-12",
    "23",
    "-0-1",
    "201",
  ]);
});

test("any recorded action on a named thing can be written as a literal step, in both languages", () => {
  const text = pieces("Add", " to ", '"x"', "it's", "汤", "${a}", "and", "2").map((words) => words.trim());
  const find = fc.record(
    {
      text,
      role: fc.constantFrom("button", "link", "tab", "image"),
      near: text,
      ordinal: fc.constantFrom(1, 2, 3, 11, 22, -1),
    },
    { requiredKeys: ["text"], noNullPrototype: true },
  );
  const action = fc.oneof(
    fc.record({ do: fc.constantFrom("tap", "longPress"), target: fc.record({ find }) }),
    fc.record({
      do: fc.constant("swipe"),
      direction: fc.constantFrom("left", "up"),
      target: fc.option(fc.record({ find }), { nil: undefined }),
    }),
    fc.record({ do: fc.constant("scroll"), direction: fc.constantFrom("down", "right") }),
    fc.record({
      do: fc.constant("type"),
      text,
      target: text.map((name) => ({ find: { text: name, role: "textbox" } })),
    }),
    fc.record({
      do: fc.constantFrom("tick", "untick"),
      target: text.map((name) => ({ find: { text: name, role: "switch" } })),
    }),
    fc.record({
      do: fc.constant("key"),
      key: fc.constantFrom("enter", "back", "tab", "escape", "backspace"),
    }),
    fc.record({ do: fc.constant("open"), address: text }),
  );
  fc.assert(
    fc.property(
      action,
      fc.constantFrom("en", "zh"),
      (one, language) => literalAction(literalCommandOf(one), language) !== undefined,
    ),
    seeded,
  );
});

const [a, b] = ["A", "B"].map((text) => ({ find: { text }, role: "button", id: text, activity: "/" }));

test.each([
  [
    { do: "tap", target: a },
    { kind: "tap", target: a },
  ],
  [
    { do: "untick", target: a },
    { kind: "setChecked", target: a, checked: false },
  ],
  [
    { do: "type", text: "v", target: a },
    { kind: "type", text: "v", target: a },
  ],
  [
    { do: "scroll", direction: "up" },
    { kind: "scroll", direction: "up" },
  ],
  [
    { do: "key", key: "back" },
    { kind: "key", key: "back" },
  ],
  [
    { do: "open", address: "/a" },
    { kind: "open", address: "/a" },
  ],
  [
    { do: "gesture", gesture: { how: "pinch", scale: 2 } },
    { kind: "pinch", scale: 2, targets: [] },
  ],
  [
    { do: "gesture", gesture: { how: "drag", holdMs: 1100 }, target: a, others: [b] },
    { kind: "drag", holdMs: 1100, targets: [a, b] },
  ],
])("version 1 of the recording format still spells %j so", (stored, command) => {
  expect(commandOf({ ...stored, given: "digest", effect: "none" })).toEqual(command);
  expect(storedAction(command)).toEqual(stored);
});

test.each([
  '"A" is shown',
  '"A" next to "B" is shown',
  'Text containing "A" is shown',
  '"A" is not shown',
  '"A" disappears',
  '"A" appears',
  'A new "A" appears',
  '"A" never appears',
  '"A" is unchecked',
  'The "A" button is disabled',
  '"A" has the value "v"',
  'The number next to "A" is ${n}',
  'The number next to "A" is at most 3',
  'The number next to "A" is more than -3',
])("%s can be written in both languages", (line) => {
  const { form } = parseExpectation(line);
  expect([literalExpectation(form, "en"), literalExpectation(form, "zh")]).toEqual([
    expect.any(String),
    expect.stringMatching(/\p{sc=Han}/u),
  ]);
});

test("looks and relations are beyond literal checks, but words in quotes say nothing of that", () => {
  const beyond = [
    "The photo is not stretched",
    "图片没有变形",
    "The list is sorted by price",
    "The total is the sum of the items",
  ];
  const within = ['It says "All green"', "The bonus button is greyed out"];
  expect([...beyond, ...within].filter(beyondChecks)).toEqual(beyond);
});

test("a whole goal asks for a check, or is all of its case", () => {
  const whole = [
    "Buy the cheapest soup and check the receipt",
    "买最便宜的汤并检查小票",
    "Pay, then make sure that it is paid",
  ];
  const plain = [
    "Add soup and check out",
    "Open settings and check the newsletter box",
    'Type "x and check y" there',
    "输入手机号，验证码填 1234",
  ];
  expect([...whole, ...plain].filter((step) => isWholeGoal(step, false))).toEqual(whole);
  expect(isWholeGoal("Sign in and buy soup", true)).toBe(true);
});

test("a note applies by package, host, class name or path", () => {
  const web = { app: "https://shop.example:8443", activity: "https://shop.example:8443/orders/12?tab=a" };
  const phone = { app: "com.shop", activity: "com.shop/.ui.CartActivity" };
  const where = (entry) => [web, phone].map((screen) => Number(appliesTo(entry, screen))).join("");
  const entries = [
    {},
    { app: "shop.example" },
    { activity: "/orders/*" },
    { activity: "/orders" },
    { app: "com.shop", activity: "CartActivity" },
  ];
  expect(entries.map(where)).toEqual(["11", "10", "10", "00", "01"]);
});

test("a bar that a reload draws again is no notice, but a toast that comes again is", () => {
  const after = (text: string, state = {}) => {
    const screen = { app: "", activity: "Home", nodes: [{ ref: 2, window: 1, role: "text", text, state }] };
    const transients = [{ change: "came", text, notice: true, atMs: 40 }];
    const reaction = { from: screen, to: screen, reacted: true, transients };
    const how = departure({}, reaction, new Naming("Reload", {}, new Secrets({})));
    return how && say(how, "en");
  };
  expect([after("Shop"), after("Sold out", { toast: true }), after("Sync failed")]).toEqual([
    undefined,
    'brought up "Sold out"',
    'brought up "Sync failed"',
  ]);
});
