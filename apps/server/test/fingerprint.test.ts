import { lines, message, verbatim } from "@tapproof/messages";
import { because } from "@tapproof/results";
import { runOn } from "@tapproof/testkit/devices/timed-app";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { periodsUpTo } from "../src/insight/periods.ts";
import { fingerprintOf, haveOneCause } from "../src/triage/fingerprint.ts";

const seeded = { seed: 7, numRuns: 200 };
const words = fc.stringMatching(/^[a-z登录余额][a-z 登录余额]{0,12}[a-z]$/);
const amount = fc.oneof(
  fc.integer(),
  fc.integer().map((cents) => cents / 100),
);
const name = message("name.element", { text: "Total" });

describe.each([
  ["by its code", (cause) => because(cause)],
  ["by its English, as 0.1.0 stored it", (cause) => ({ reason: because(cause).reason })],
])("a cause that is known %s", (_, stored) => {
  const print = (status, failedStep, cause) =>
    fingerprintOf({ status, failedStep, ...stored(cause) }).fingerprint;

  test("hints, numbers, values and a model's wording do not change a cause", () => {
    const reasons = [
      (text) => lines(message("check.not-shown", { name }), message("hint.nearest", { texts: [text] })),
      (_, number) =>
        message("check.out-of-bounds", {
          found: message("evidence.number-next-to", { near: "Total", value: String(number) }),
          bound: message("bound.exactly", { value: "30" }),
        }),
      (text) =>
        message("check.other-text", {
          found: message("evidence.value", { name, value: text }),
          wanted: "30",
        }),
      (text) => message("verifier.says-no", { observed: text }),
      (text, number) =>
        message("check.was-shown", {
          name,
          sighting: message("evidence.came", { text, ms: number, notice: number > 0 }),
        }),
      (text) =>
        message("case.setup-failed", {
          cause: lines(
            message("target.not-found", { name }),
            message("hint.screen-shows", { texts: [text], more: false }),
          ),
        }),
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
      fc.property(words, fc.nat(), fc.string({ unit: "binary" }), (text, number, observed) => {
        const reason = message("verifier.says-no", { observed });
        const [step, other] = [number, number + 1].map((one) => `"${text} ${one}" is shown`);
        expect(print("failed", step, reason)).not.toBe(print("failed", other, reason));
        expect(print("failed", step, reason)).not.toBe(print("error", step, reason));
      }),
      seeded,
    );
    const goal = (part) =>
      print(
        "failed",
        "Buy soup",
        message("goal.stopped-at", { cause: message("verifier.says-no", { observed: "no" }), goal: part }),
      );
    expect(goal("Pay")).not.toBe(goal("Search"));
    expect(print("failed", "点击【登录】", verbatim("x"))).toBe(print("failed", "点击“登录”", verbatim("x")));
  });

  test("a dead device is one cause wherever each case stood, and another device is another", () => {
    const away = (device) =>
      message("queue.no-device", {
        count: 1,
        seconds: 45,
        states: message("sentences", { parts: [message("queue.device-away", { device })] }),
      });
    const cause = print("error", null, message("case.not-run", { cause: away("Pixel 7") }));
    expect(
      print(
        "error",
        'Tap "Pay"',
        message("case.not-started-again", { earlier: "The link was lost.", cause: away("Pixel 7") }),
      ),
    ).toBe(cause);
    expect(print("error", null, message("case.not-run", { cause: away("Pixel 8") }))).not.toBe(cause);
    const late = (seconds) => message("backend.too-slow", { origin: "https://shop.test", seconds });
    expect(print("error", "Sign in", message("case.setup-failed", { cause: late(30) }))).toBe(
      print("error", "Buy soup", late(31.5)),
    );
  });
});

test("a coded cause does not depend on its English, nor on the order of its parameters", () => {
  const failure = { status: "failed" as const, failedStep: 'Tap "Total"' };
  const cover = message("name.keyboard");
  const coded = { ...failure, ...because(message("target.covered", { name, cover })) };
  const reworded = { ...failure, reason: "Other words.", cause: message("target.covered", { cover, name }) };
  expect(haveOneCause(coded, reworded)).toBe(true);
  expect(haveOneCause(coded, { ...failure, reason: coded.reason })).toBe(true);
  expect(haveOneCause(coded, { ...coded, cause: message("target.disabled", { name }) })).toBe(false);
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
    const { status, reason, cause, steps: results } = await runOn(rows, steps, undefined, more);
    const failedStep = results.find((step) => step.status === "failed" || step.status === "error").text;
    return fingerprintOf({ status, reason, cause, failedStep });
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
