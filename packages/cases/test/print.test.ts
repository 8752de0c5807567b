import { directionSchema, keySchema } from "@tapproof/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ordinal } from "../src/grammar/print-parts.ts";
import { literalAction, parseAction, printCommand, verbOf, verbs } from "../src/index.ts";
import { stepExamples } from "../src/reference/index.ts";

const languages = ["en", "zh"] as const;
const one = (...values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
/** An object with all of `required`, and with some of `optional`. */
const record = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });

const text = fc
  .string({ unit: one(..."a7 ,:'登，", '"', " and ", " into ", "然后", "${n}"), minLength: 1, maxLength: 5 })
  .filter((words) => words.trim() !== "");
const place = fc.oneof(between(1, 125), between(-23, -1));
const control = one("button", "link", "checkbox", "radio", "switch", "select", "slider", "tab");
const target = fc.oneof(
  record({ text }, { role: fc.oneof(control, one("image", "item", "option")), near: text, ordinal: place }),
  record({ role: control, near: text }, { ordinal: place }),
  record({ role: control, ordinal: place }),
);
const field = record({ text }, { near: text, ordinal: place });
const targets = (minLength, maxLength, each = target) => fc.array(each, { minLength, maxLength });
const direction = one(...directionSchema.options);
const ms = fc.oneof(between(1, 20_000), one(1_000, 2_000));
const name = one("n", "total", "余额");
const degrees = between(-9_000, 9_000).map((hundredths) => String(hundredths / 100));
const condition = fc.oneof(
  record({ kind: one("shown", "notShown", "gone"), target: record({ text }, { near: text }) }),
  record({ kind: one("state"), target, state: one("checked", "disabled") }),
);
const valued = (value, fewest = 0) => record({ value, targets: targets(fewest, 1) });

const plainFields = {
  tap: fc.oneof(record({ target }), record({ target, count: between(1, 100) }, { withinMs: ms })),
  longPress: record({ target }),
  doubleTap: record({ target }),
  setChecked: record({ target, checked: fc.boolean() }),
  type: record({ text: fc.oneof(text, one("")) }, { target: field }),
  clear: record({ target: field }),
  select: record({ option: text, target }),
  upload: record({ file: text.map((words) => `${words}.png`) }, { target }),
  scrollTo: record({ target }, { direction: one("up", "left", "right"), list: record({ text }) }),
  scroll: record({ direction }, { target }),
  swipe: record({ direction }, { target }),
  wheel: fc.oneof(
    record({ values: targets(1, 3, text), targets: one([]) }),
    record({ values: fc.tuple(text), column: between(1, 30), targets: one([]) }),
  ),
  date: valued(text),
  time: valued(text),
  set: valued(one("70", "-1.5", "14:30", "${n}"), 1),
  pattern: valued(text),
  taps: record({ targets: targets(2, 4, field) }, { withinMs: ms }),
  path: record({ targets: targets(2, 4, field) }),
  pinch: record({ scale: one(1.5, 2, 3, 4.9, 1 / 2, 1 / 3, 1 / 4.9), targets: targets(0, 1) }),
  twist: record({ degrees: fc.oneof(between(1, 360), between(-360, -1)), targets: targets(0, 1) }),
  drag: fc.oneof(
    record({ targets: targets(2, 2) }, { holdMs: fc.oneof(ms, one(1_100)), side: direction }),
    record(
      { targets: targets(1, 1), side: direction },
      { holdMs: ms, share: between(1, 100).map((n) => n / 100) },
    ),
  ),
  pull: record({ targets: targets(0, 1) }),
  key: record({ key: one(...keySchema.options) }),
  open: record({ address: text }),
  wait: record({ ms }),
  background: record({ ms }),
  remember: record({ what: one("number", "text"), near: text, name }),
  rememberCount: record({
    name,
    check: record({ kind: one("shown"), target: record({ text }) }, { containing: one(true) }),
  }),
  rememberValue: fc.oneof(
    record({ name, text: text.map((words) => `${words}\${n}`) }),
    record({ name, expression: one("${n} - 30", "2 * (${a} + 1)") }),
  ),
  rotate: record({ orientation: one("portrait", "landscape") }),
  network: record({ online: fc.boolean() }),
  offlineFor: ms.map((ms) => ({
    commands: [
      { kind: "network", online: false },
      { kind: "wait", ms },
      { kind: "network", online: true },
    ],
  })),
  location: record({ latitude: degrees, longitude: degrees }),
  permission: record({ allow: fc.boolean() }),
};
const commandOf = (kind, fields = record({})) => fields.map((own) => ({ kind, ...own }));
const inner = fc.oneof(
  ...["longPress", "setChecked", "type", "swipe", "key", "wait", "reload"].map((kind) =>
    commandOf(kind, plainFields[kind]),
  ),
);
const body = fc.oneof(inner, commandOf("sequence", record({ commands: targets(2, 2, inner) })));
const fields = {
  ...plainFields,
  if: record({ condition, command: body }, { otherwise: inner, withinMs: ms }),
  repeat: record({ times: between(1, 100), command: body }, { until: condition }),
};

// A sequence is no step by itself, and is tried inside `if` and `repeat`.
const kinds = verbs.map(({ kind }) => kind).filter((kind) => kind !== "sequence");

test.each(kinds)("any %s that is printed parses back to itself, in both languages", (kind) => {
  fc.assert(
    fc.property(commandOf(kind, fields[kind]), one(...languages), (command, language) => {
      expect(verbOf(command).schema.parse(command)).toEqual(command);
      const line = printCommand(command, language);
      expect(parseAction(line), line).toEqual({ kind: "literal", form: command });
    }),
    { seed: 4, numRuns: 150 },
  );
});

test("every action in the step reference can be said in the other language", () => {
  for (const { text } of stepExamples.filter(({ kind }) => kind === "action")) {
    const { form } = parseAction(text);
    // Flows and requests are no commands.
    if (form)
      for (const language of languages) expect.soft(literalAction(form, language), text).toBeDefined();
  }
});

test("a command that no step can say has no literal step", () => {
  const everyQuote = { kind: "tap", target: { text: `"「«【` } };
  const notAField = { kind: "type", text: "a", target: { text: "X", role: "button" } };
  for (const command of [everyQuote, notAField]) expect(literalAction(command, "en")).toBeUndefined();
});

test("ordinals have their proper endings", () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 101, 111, -1, -2].map(ordinal.en).join(", ")).toBe(
    "1st, 2nd, 3rd, 4th, 11th, 12th, 13th, 21st, 22nd, 23rd, 101st, 111th, last, 2nd to last",
  );
});
