import { parseAction, readStep, targetOf } from "@tapproof/cases";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fillIn } from "../src/core/fill-in.ts";
import { InteractiveRun, locate, Secrets } from "../src/index.ts";

/** A list whose rows each have a name, and then controls given as [role, text, state]. */
function screenOf(rows) {
  const nodes = [];
  const add = (parent, role, [x, y, width, height], rest = {}) =>
    nodes.push({
      ref: nodes.length + 1,
      parent,
      window: 0,
      role,
      bounds: { x, y, width, height },
      visibility: "visible",
      state: {},
      ...rest,
    });
  const list = add(undefined, "list", [0, 0, 412, 915]);
  for (const [index, [name, ...controls]] of rows.entries()) {
    const y = index * 60;
    const row = add(list, "item", [0, y, 412, 56]);
    if (name) add(row, "text", [8, y + 18, 120, 20], { text: name });
    for (const [at, [role, words, state]] of controls.entries()) {
      const named = role === "textbox" ? { hint: words, value: "" } : { text: words };
      add(row, role, [140 + at * 90, y + 8, 80, 40], { ...named, state: { clickable: true, ...state } });
    }
  }
  return {
    app: "app",
    activity: "home",
    trail: [],
    keyboard: false,
    width: 412,
    height: 915,
    rotation: 0,
    nodes,
  };
}

async function startLive(screen, variables = {}, secrets = []) {
  const observation = { screen, transients: [], incidents: [], frames: {}, settled: true };
  const done = [];
  const device = {
    capabilities: {
      actions: ["tap", "tapAt", "longPress", "type", "key", "swipe", "scroll", "open", "reload"],
    },
    reset: async () => observation,
    act: async (action) => done.push(action) && { kind: "done", observation },
  };
  const live = await InteractiveRun.start(
    { device, settings: {}, now: () => 0 },
    "app",
    variables,
    new Secrets(variables, secrets),
  );
  const both = async (gesture) => [
    (await live.perform(gesture, "en")).step,
    (await live.perform(gesture, "zh")).step,
  ];
  return { live, done, both };
}

const refOf = (screen, role, nth = 0) => screen.nodes.filter((node) => node.role === role)[nth].ref;

describe("a gesture is written in the plainest words that mean its node", () => {
  const screen = screenOf([
    ["Soup", ["button", "Add"], ["checkbox", undefined, { checked: false }]],
    ["Tea", ["button", "Add"], ["checkbox", undefined, { checked: true }]],
    [undefined, ["button", "Add"]],
    ["Email", ["textbox"]],
    [undefined, ["button", 'Say "hi"'], ["button", "Pay", { disabled: true }]],
  ]);
  const on = (kind, role, nth, rest = {}) => ({ kind, ref: refOf(screen, role, nth), ...rest });
  test.each([
    [on("tap", "button", 1), 'Tap "Add" next to "Tea"', '点击"Tea"旁边的"Add"'],
    [on("tap", "button", 2), 'Tap the 3rd "Add"', '点击第3个"Add"'],
    [on("longPress", "button", 3), 'Long-press 「Say "hi"」', '长按「Say "hi"」'],
    [on("tap", "checkbox", 0), 'Tick the checkbox next to "Soup"', '勾选"Soup"旁边的复选框'],
    [on("tap", "checkbox", 1), 'Untick the checkbox next to "Tea"', '取消勾选"Tea"旁边的复选框'],
    [
      on("type", "textbox", 0, { text: "a@b.c" }),
      'Type "a@b.c" into the field next to "Email"',
      '在"Email"旁边的输入框输入"a@b.c"',
    ],
    [on("swipe", "text", 0, { direction: "left" }), 'Swipe left on "Soup"', '向左滑动"Soup"'],
    [on("check", "text", 1), { expect: '"Tea" is shown' }, { expect: '显示"Tea"' }],
    [
      on("check", "button", 0),
      { expect: '"Add" next to "Soup" is shown' },
      { expect: '显示"Soup"旁边的"Add"' },
    ],
    [on("check", "button", 4), { expect: '"Pay" is disabled' }, { expect: '"Pay"不可用' }],
    [
      on("check", "checkbox", 1),
      { expect: 'The checkbox next to "Tea" is checked' },
      { expect: '"Tea"旁边的复选框已选中' },
    ],
    [
      on("check", "textbox", 0),
      { expect: 'The field next to "Email" has the value ""' },
      { expect: '"Email"旁边的输入框的值为""' },
    ],
  ])("%j", async (gesture, ...steps) => {
    expect(await (await startLive(screen)).both(gesture)).toEqual(steps);
  });
});

test("a gesture on no node is written as a literal step that does just that", async () => {
  const { both } = await startLive(screenOf([]));
  const gestures = [
    ...["enter", "back", "home", "tab", "escape", "backspace"].map((key) => ({ kind: "key", key })),
    ...["up", "down", "left", "right"].flatMap((direction) =>
      ["swipe", "scroll"].map((kind) => ({ kind, direction })),
    ),
    { kind: "reload" },
    { kind: "open", target: "https://shop.example/cart?a=1" },
  ];
  for (const gesture of gestures) {
    const form = gesture.kind === "open" ? { kind: "open", address: gesture.target } : gesture;
    for (const step of await both(gesture))
      expect(parseAction(step), step).toEqual({ kind: "literal", form });
  }
});

test("a password or a secret is written as a variable, and typed as itself", async () => {
  const screen = screenOf([
    ["Key k-81723", ["textbox", "Word", { password: true }], ["textbox", "Note"], ["textbox", "PIN"]],
  ]);
  const { live, done } = await startLive(screen, { licence: "k-81723" }, ["licence"]);
  const type = (nth, text) => live.perform({ kind: "type", ref: refOf(screen, "textbox", nth), text }, "en");
  expect(await type(0, "hunter2")).toEqual({
    step: 'Type "${password}" into "Word"',
    newVariable: "password",
  });
  expect(await type(0, "hunter2")).toEqual({ step: 'Type "${password}" into "Word"' });
  expect(await type(2, "12")).toEqual({ step: 'Type "${password2}" into "PIN"', newVariable: "password2" });
  expect(await type(0, "${licence}")).toEqual({ step: 'Type "${licence}" into "Word"' });
  expect(await type(1, "use hunter2")).toEqual({ step: 'Type "use ${password}" into "Note"' });
  expect(await type(1, "${licence}: hunter2")).toEqual({
    step: 'Type "${licence}: ${password}" into "Note"',
  });
  expect(done.map(({ text }) => text)).toEqual([
    "hunter2",
    "hunter2",
    "12",
    "k-81723",
    "use hunter2",
    "k-81723: hunter2",
  ]);
  expect(await live.perform({ kind: "check", ref: refOf(screen, "text") }, "en")).toEqual({
    step: { expect: '"Key ${licence}" is shown' },
  });
});

test("on any list, a tap is written as a step that finds the very control that was tapped", async () => {
  const words = fc.oneof(
    fc.constantFrom(
      "Add",
      "add",
      "Soup",
      "删除",
      "$5",
      "${x}",
      'a "b"',
      "it's",
      "“好”",
      "next to",
      "the first",
      "Tap",
      "1.",
    ),
    fc.stringMatching(/^[a-z“”"'「」[\]$ {}购物]{1,8}$/),
  );
  const control = fc.oneof(
    fc.tuple(fc.constantFrom("button", "link", "image"), fc.option(words, { nil: undefined })),
    fc.tuple(
      fc.constantFrom("checkbox", "switch"),
      fc.constant(undefined),
      fc.record({ checked: fc.boolean() }),
    ),
  );
  const row = fc.tuple(
    fc.option(words, { nil: undefined }),
    fc.array(control, { minLength: 1, maxLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 6 }), fc.nat(), async (rows, pick) => {
      const screen = screenOf(rows.map(([name, controls]) => [name, ...controls]));
      const controls = screen.nodes.filter(({ state }) => state.clickable);
      const node = controls[pick % controls.length];
      for (const step of await (await startLive(screen)).both({ kind: "tap", ref: node.ref })) {
        // The grammar counts controls, but not pictures.
        if (!step && node.role === "image") continue;
        expect(readStep(step)).toEqual({ kind: "action", text: step });
        const { kind, form } = parseAction(step);
        expect([kind, locate(screen, targetOf(fillIn(form, {})))]).toEqual([
          "literal",
          { kind: "one", node },
        ]);
      }
    }),
    { seed: 5, numRuns: 150 },
  );
});
