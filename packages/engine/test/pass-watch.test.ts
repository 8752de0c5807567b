import { expect, test } from "vitest";
import { PassWatch } from "../src/judge/pass-watch.ts";
import { came, checkOf, observationOf, screenOf, toast } from "./screens.ts";

/** Step 1 has passed on `rows`, which the device's first action brought to a screen with a "Save" button. */
function passedOn(rows, expectation = '"Saved" is shown') {
  const watch = new PassWatch();
  let [screen, serial, action] = [screenOf(rows), 0, 1];
  const see = (changes, log = []) =>
    watch.see(
      observationOf([], { screen, work: { action, changes, failedAtMs: changes[0]?.failedAtMs } }),
      log,
      () => ({}),
    );
  watch.acted("here", true);
  see([]);
  const moment = { view: { screen, transients: [] }, before: screenOf(["Save"]), frames: {} };
  watch.add(1, { check: checkOf(expectation) }, moment);
  return {
    watch,
    see,
    act() {
      watch.acted("here", true);
      action++;
    },
    /** By default, the change is the work of the first action, after an answer from the server. */
    change(next, { activity = "", ...cause } = {}) {
      const before = screen;
      screen = screenOf(next, { activity });
      see([{ serial: ++serial, before, after: screen, action: 1, during: action, via: "answer", ...cause }]);
    },
    lostSteps() {
      watch.confirm();
      return watch.takeLosses().map(({ step }) => step);
    },
  };
}

test.each([
  ["an error replaces the evidence", ["Failed"], {}, [1]],
  ["an answer puts the old label back", ["Save"], {}, [1]],
  ["a timer puts the old label back", ["Save"], { via: "timer" }, []],
  ["the evidence is only scrolled away", [{ text: "Saved", visibility: "offscreen" }], {}, []],
  ["the app moves on to another page", ["Orders"], { activity: "/orders" }, []],
  ["it moves on after a failed request", ["Sign in"], { activity: "/login", failedAtMs: 50 }, [1]],
])("whether a pass is taken back when %s", (_, rows, cause, lost) => {
  const app = passedOn(["Saved"]);
  app.change(rows, cause);
  expect(app.lostSteps()).toEqual(lost);
});

test("a toast may go, but not turn into other words", () => {
  const [going, turning] = [passedOn(["Save", toast("Saved")]), passedOn(["Save", toast("Saved")])];
  going.change(["Save"]);
  turning.change(["Save", toast("Failed")]);
  expect([going.lostSteps(), turning.lostSteps()]).toEqual([[], [1]]);
});

test("a later step may remove the evidence, but the first action's late work may not", () => {
  for (const [action, lost] of [
    [2, []],
    [1, [1]],
  ]) {
    const app = passedOn(["Saved"]);
    app.act();
    app.change(["Draft"], { action });
    expect(app.lostSteps()).toEqual(lost);
  }
});

test("evidence that comes back mends the pass", () => {
  const app = passedOn(["Saved"]);
  app.change(["Syncing"]);
  expect(app.watch.inDoubt).toBe(true);
  app.change(["Saved"]);
  expect(app.lostSteps()).toEqual([]);
});

test("a change that the next step was waiting for takes nothing back", () => {
  const app = passedOn(["Saved"]);
  app.change(["Published"]);
  app.watch.found(({ nodes }) => nodes[0].text === "Published");
  expect(app.lostSteps()).toEqual([]);
});

test("an absence is taken back by a toast that came and went between two looks", () => {
  const app = passedOn(["Saved"], '"Error" is not shown');
  app.see([], [came("Error", true)]);
  expect(app.lostSteps()).toEqual([1]);
});
