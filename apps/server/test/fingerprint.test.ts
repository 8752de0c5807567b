import { runOn } from "@tapproof/testkit/devices/timed-app";
import fc from "fast-check";
import { expect, test } from "vitest";
import { periodsUpTo } from "../src/insight/periods.ts";
import { fingerprintOf } from "../src/triage/fingerprint.ts";

const seeded = { seed: 7, numRuns: 200 };
const words = fc.stringMatching(/^[a-z登录余额][a-z 登录余额]{0,12}[a-z]$/);
const amount = fc.oneof(
  fc.integer(),
  fc.integer().map((cents) => cents / 100),
);
const print = (status, failedStep, reason) => fingerprintOf({ status, failedStep, reason }).fingerprint;

test("hints, numbers, values and a model's wording do not change a cause", () => {
  const reasons = [
    (text) => `"Total" is not shown.\nNearest: "${text}".`,
    (_, number) => `The number next to "Total" is ${number}; it should be 30.`,
    (text) => `"Total" has the value "${text}", not "30".`,
    (text) => `The expectation does not hold: ${text}`,
    (text, number) => `"Total" was shown: ${text} at ${number} ms.`,
    (text) => `Set-up did not pass: "Total" was not found.\nThe screen shows "${text}".`,
  ];
  const varying = fc.tuple(words, amount);
  fc.assert(
    fc.property(fc.constantFrom("failed", "error"), varying, varying, (status, one, other) => {
      const prints = (parts) => reasons.map((reason) => print(status, 'Check "Total"', reason(...parts)));
      expect(prints(one)).toEqual(prints(other));
      expect(new Set(prints(one)).size).toBe(reasons.length);
    }),
    seeded,
  );
});

test("different steps, and a failure and an error, stay apart", () => {
  fc.assert(
    fc.property(words, fc.nat(), fc.string({ unit: "binary" }), (text, number, reason) => {
      const [step, other] = [number, number + 1].map((one) => `"${text} ${one}" is shown`);
      expect(print("failed", step, reason)).not.toBe(print("failed", other, reason));
      expect(print("failed", step, reason)).not.toBe(print("error", step, reason));
    }),
    seeded,
  );
  const goal = (part) =>
    print("failed", "Buy soup", `The expectation does not hold: no\nAt the sub-goal: ${part}`);
  expect(goal("Pay")).not.toBe(goal("Search"));
  expect(print("failed", "点击【登录】", "x")).toBe(print("failed", "点击“登录”", "x"));
});

test("a dead device is one cause wherever each case stood, and another device is another", () => {
  const away = (name) => `No device was ready for 45 s. "${name}" is not connected.`;
  const cause = print("error", null, `Not run. ${away("Pixel 7")}`);
  expect(print("error", 'Tap "Pay"', `The link was lost.\nNot started again. ${away("Pixel 7")}`)).toBe(
    cause,
  );
  expect(print("error", null, `Not run. ${away("Pixel 8")}`)).not.toBe(cause);
  expect(print("error", "Sign in", "Set-up did not pass: The model timed out after 30 s.")).toBe(
    print("error", "Buy soup", "The model timed out after 31.5 s."),
  );
});

test("periods begin at the viewer's midnight, also where the clocks skip it", () => {
  const last = (now, by, timeZone) => {
    const [{ date, startMs }] = periodsUpTo(Date.parse(now), { by, periods: 1, timeZone });
    return `${date} ${new Date(startMs).toISOString().slice(0, 16)}`;
  };
  expect(last("2026-03-31T17:00Z", "month", "Asia/Shanghai")).toBe("2026-04-01 2026-03-31T16:00");
  expect(last("2026-03-29T12:00Z", "week", "Asia/Katmandu")).toBe("2026-03-23 2026-03-22T18:15");
  expect(last("2022-09-11T12:00Z", "day", "America/Santiago")).toBe("2022-09-11 2022-09-11T04:00");
});

test("the engine's own reasons keep their cause when the screen changes, and name the step that they are about", async () => {
  const causeOf = async (rows, steps, more) => {
    const { status, reason, steps: results } = await runOn(rows, steps, undefined, more);
    const failedStep = results.find((step) => step.status === "failed" || step.status === "error").text;
    return fingerprintOf({ status, reason, failedStep });
  };
  const signIn = { suite: { setup: ['Tap "Sign in"'] } };
  const [first, second] = await Promise.all(
    ["Total 7", "Total 1,200.50"].map(async (total) => {
      const rows = ["Pay", "Pay", total, `${total} in all`];
      return [
        await causeOf(rows, ['"Total 5" is shown']),
        await causeOf(rows, ['Tap "Total 5"']),
        await causeOf([total], ['The number next to "Total" is 5']),
        await causeOf([total], ['Text containing "Total" is not shown']),
        await causeOf(rows, ['Tap "Pay"']),
        await causeOf(rows, [`Tap "${total}"`], signIn),
        await causeOf(rows, [`Tap "${total}"`], { suite: { teardown: ['Tap "Sign out"'] } }),
        await causeOf(rows, [`Put ${total} on the bill somehow`]),
      ];
    }),
  );
  expect(second).toEqual(first);
  expect(new Set(first.map(({ fingerprint }) => fingerprint)).size).toBe(first.length);
  expect(first.map(({ where }) => where).slice(4)).toEqual(["steps", "setup", "teardown", "outside"]);
});
