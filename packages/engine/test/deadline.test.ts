import { runOn } from "@tapproof/testkit/devices/timed-app";
import { describe, expect, test } from "vitest";
import { again, Deadline, waitOr, waitOrStop } from "../src/core/deadline.ts";

/** A deadline of one second, on an app that changes at these times. */
function deadlineWith(...changesAt) {
  const clock = { time: 0, notes: [] };
  const source = {
    now: () => clock.time,
    async awaitChange(until) {
      if (clock.time >= until) return false;
      clock.time = Math.min(until, ...changesAt.filter((at) => at > clock.time));
      return true;
    },
  };
  return [new Deadline(source, 1_000, (note) => clock.notes.push(note)), clock];
}

describe("the waiting loop", () => {
  test("takes no time for what holds already", async () => {
    const [deadline, clock] = deadlineWith(300);
    expect(await deadline.waitFor(() => true)).toBe(true);
    expect(clock.time).toBe(0);
  });

  test("looks at each change, and ends at the one that it waits for", async () => {
    const [deadline, clock] = deadlineWith(100, 300, 600);
    const looks = [];
    expect(await deadline.waitFor(() => looks.push(clock.time) === 3)).toBe(true);
    expect(looks).toEqual([0, 100, 300]);
  });

  test("sees what came at the last moment, and nothing later", async () => {
    const [deadline, clock] = deadlineWith(1_001);
    expect(await deadline.waitFor(() => clock.time >= 1_000)).toBe(true);
    expect(await deadline.waitFor(() => clock.time > 1_000)).toBe(false);
    expect(deadline.passed).toBe(true);
  });

  test("gives the last look's result, or throws its stop, when time is up", async () => {
    const [deadline, clock] = deadlineWith(400);
    const look = () => {
      const seenAt = clock.time;
      return waitOr(() => seenAt);
    };
    expect(await deadline.retry(look)).toBe(1_000);
    const stop = new Error("Never came");
    await expect(deadline.retry(() => waitOrStop(() => stop))).rejects.toBe(stop);
  });

  test("looks again without waiting when asked to, even after the deadline", async () => {
    const [deadline, clock] = deadlineWith();
    const answers = [again, waitOr(() => again), waitOr(() => again), "found"];
    expect(await deadline.retry(() => answers.shift())).toBe("found");
    expect(clock.time).toBe(1_000);
  });

  test("follows a deadline that is renewed while it waits", async () => {
    const [deadline, clock] = deadlineWith(800);
    await deadline.waitFor(() => void (clock.time === 800 && deadline.renew()));
    expect(clock.time).toBe(1_800);
  });

  test("keeps to a wait's own end, whether that is sooner or later", async () => {
    const [deadline, clock] = deadlineWith(50);
    await deadline.waitFor(() => false, deadline.after(200));
    expect([clock.time, deadline.leftMs]).toEqual([200, 800]);
    await deadline.watchFor(5_000);
    expect(clock.time).toBe(5_200);
  });

  test("notes what it waits for once, however many changes come", async () => {
    const [deadline, clock] = deadlineWith(100, 200, 300, 400);
    const whats = ["a reaction", "a reaction", undefined, "a reaction", "loading to end"];
    await deadline.retry(() => (whats.length > 0 ? waitOr(() => "late", { what: whats.shift() }) : "done"));
    expect(clock.notes).toHaveLength(2);
  });
});

test("a timeout that the step names replaces the default, also when the deadline is renewed", async () => {
  const [deadline] = deadlineWith();
  deadline.useStepsOwn(undefined);
  expect([deadline.at, deadline.isStepsOwn]).toEqual([1_000, false]);
  deadline.useStepsOwn(3_000);
  await deadline.watchFor(500);
  deadline.renew();
  expect([deadline.at, deadline.isStepsOwn]).toEqual([3_500, true]);
});

describe("an interrupt that comes late in a step", () => {
  const suite = { interrupts: [{ when: '"Sale" is shown', do: ['Tap "Close"'] }] };
  const run = (step) =>
    runOn(
      ["Load"],
      ['Tap "Load"', `${step} within 10 seconds`],
      (what, app) => {
        if (what === "Load") app.after(9_000, ["Sale", "Close"]);
        if (what === "Load") app.after(15_000, ["Left", "Right"]);
        if (what === "Close") app.show(["Load"]);
      },
      { suite },
    );

  test.each(['"Left" is shown', 'Tap "Left"', 'Drag "Left" to "Right"'])(
    "gives %s its time back",
    async (step) => {
      expect((await run(step)).status).toBe("passed");
    },
  );

  test("does not start a span again", async () => {
    expect(await run('"Error" never appears until "Left" is shown')).toMatchObject({
      status: "failed",
      tookMs: 10_000,
    });
  });
});
