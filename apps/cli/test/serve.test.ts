import { once } from "node:events";
import { useCommand } from "@tapproof/testkit/command";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import {
  counterSuite,
  endOf,
  eventsOf,
  eventually,
  joinDevice,
  joinWith,
} from "@tapproof/testkit/server/devices";
import { clientOf, makeStorage, postgresUrl } from "@tapproof/testkit/server/harness";
import { expect, onTestFinished, test } from "vitest";

const tapproof = useCommand();

async function storage(embedded) {
  const made = await makeStorage({ embedded });
  onTestFinished(made.remove);
  return made;
}

async function serve({ dataDir, env }, port = "0") {
  const process = tapproof(["serve", "--port", port, "--data", dataDir], "", env);
  await eventually(() => expect(process.output.stderr).toContain("serving at"));
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(process.output.stderr);
  await eventually(() => expect(process.output.stderr).toContain(`${url}/#code=`));
  const end = (signal) => process.child.kill(signal) && process.ended;
  onTestFinished(() => end("SIGKILL"));
  return { url, end, ...clientOf(url) };
}

/** A counter whose next action hangs, each time that `stall` is called. `stall` answers once it does. */
function stalling() {
  let stalled = () => {};
  let armed = false;
  const before = (op, signal) => {
    if (op !== "act" || !armed) return undefined;
    armed = false;
    stalled();
    // The next driver's first request queues behind this one, as it would on a phone.
    return Promise.race([once(signal, "abort"), new Promise((resolve) => setTimeout(resolve, 1_000))]);
  };
  const stall = () => {
    armed = true;
    return new Promise((resolve) => {
      stalled = resolve;
    });
  };
  return { device: counterDevice({ before }), stall };
}

test("a killed server's run is finished by the next on its folder, and a second at once is refused", async () => {
  const folder = await storage(true);
  const first = await serve(folder);
  const second = await tapproof(["serve", "--port", "0", "--data", folder.dataDir], "", folder.env).ended;
  expect(second).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("already using this data folder"),
  });

  const { device, stall } = stalling();
  onTestFinished((await joinDevice(first, "phone", { device })).leave);
  const { id: suiteId } = await first.post("/api/suites", counterSuite(3));
  const stalled = stall();
  const { id } = await first.post("/api/runs", { suiteId, device: "phone" });
  await stalled;
  await first.end("SIGKILL");

  const next = await serve(folder, new URL(first.url).port);
  expect(await endOf(next, id)).toMatchObject({ status: "passed", counts: { passed: 3, flaky: 0 } });
  const { history } = await next.get(`/api/runs/${id}/cases/0`);
  expect(history).toMatchObject([{ cutOff: true }, { status: "passed" }]);
  expect((await next.end("SIGTERM")).code).toBe(0);
});

test.skipIf(!postgresUrl)(
  "two servers share a run and its events, and one finishes it when the other is killed",
  async () => {
    const shared = await storage(false);
    shared.env.TAPPROOF_HEARTBEAT_MS = "750";
    const [a, b] = await Promise.all([serve(shared), serve(shared)]);
    const [onA, onB] = [stalling(), stalling()];
    const joined = await joinDevice(a, "on-a", { device: onA.device, pools: ["both"] });
    onTestFinished(joined.leave);
    onTestFinished((await joinDevice(b, "on-b", { device: onB.device, pools: ["both"] })).leave);
    const { id: suiteId } = await a.post("/api/suites", counterSuite(4));

    const busy = Promise.all([onA.stall(), onB.stall()]);
    const spread = await b.post("/api/runs", { suiteId, pool: "both" });
    const [heardOnA, heardOnB] = await Promise.all([eventsOf(a, spread.id), eventsOf(b, spread.id), busy]);
    for (const events of [heardOnA, heardOnB]) {
      const passed = events.filter((event) => event.case?.status === "passed");
      expect(new Set(passed.map((event) => event.case.device))).toEqual(new Set(["on-a", "on-b"]));
    }

    const stalled = Promise.all([onA.stall(), onB.stall()]);
    const { id } = await a.post("/api/runs", { suiteId, pool: "both" });
    await stalled;
    await a.end("SIGKILL");
    const { status, cases } = await endOf(b, id);
    expect([status, ...cases.map(({ device }) => device)]).toEqual([
      "passed",
      "on-b",
      "on-b",
      "on-b",
      "on-b",
    ]);
    expect(cases.map(({ attempts }) => attempts).sort()).toEqual([1, 1, 1, 2]);

    // The dead server's device can come to the living one.
    onTestFinished(joinWith(b.url, joined.token, counterDevice()).leave);
    const moved = await b.post("/api/runs", { suiteId, device: "on-a" });
    expect((await endOf(b, moved.id)).status).toBe("passed");
  },
);
