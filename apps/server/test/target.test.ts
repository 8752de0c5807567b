import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { endOf, eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { startTestServer } from "@tapproof/testkit/server/harness";
import { overriding } from "@tapproof/testkit/verdicts";
import { afterAll, expect, test } from "vitest";

const server = await startTestServer({});
const counter = counterDevice();
const opened: string[] = [];
const reset = (app: string, signal: AbortSignal) => {
  opened.push(app);
  return counter.reset(app, signal);
};
const phone = await joinDevice(server, "Pixel", {
  device: overriding(counter, { reset }),
  identity: { kind: "android" },
});
afterAll(async () => {
  await phone.leave();
  await server.stop();
});

const cases = [{ name: "Adds", steps: ['Tap "Add"'] }];
const ready = () =>
  eventually(async () =>
    expect((await server.get("/api/devices")).items).toContainEqual(
      expect.objectContaining({ name: "Pixel", state: "ready" }),
    ),
  );

/** What a run, a live session and an exploration each open first, or why they are refused. */
async function startEach(request: object): Promise<string[]> {
  const ends = {
    "/api/runs": (id: string) => endOf(server, id),
    "/api/live": (id: string) => server.delete(`/api/live/${id}`),
    "/api/projects/default/explorations": async (id: string) => {
      await eventually(() => expect(opened).not.toEqual([]));
      await server.post(`/api/explorations/${id}/stop`);
    },
  };
  const outcomes: string[] = [];
  for (const [path, end] of Object.entries(ends)) {
    await ready();
    opened.length = 0;
    const { status, body } = await server.call("POST", path, { device: "Pixel", ...request });
    if (status < 400) await end(body.id);
    outcomes.push(opened[0] ?? body.message);
  }
  return outcomes;
}

test("a run, a live session and an exploration choose the same address, with the same variables", async () => {
  const variables = { a: "suite", b: "suite", c: "suite" };
  const suite = await server.post("/api/suites", { suite: "A", app: "com.suite.app", variables, cases });
  const environment = await server.post("/api/projects/default/environments", {
    ...{ name: "Lab", url: "shop://${a}/${b}/${c}" },
    variables: { b: "lab", c: "lab" },
  });
  const request = { suiteId: suite.id, environmentId: environment.id, variables: { c: "run" } };
  expect(await startEach(request)).toEqual(Array(3).fill("shop://suite/lab/run"));
});

test("none of them takes a suite's url for a package, or names a flag", async () => {
  const suite = await server.post("/api/suites", { suite: "B", url: "shop.test", cases });
  const refused = expect.stringMatching(/"shop.test" is not a link.*Name a package as the app\.$/s);
  expect(await startEach({ suiteId: suite.id })).toEqual(Array(3).fill(refused));
});

test("a secret among the suite's own variables is masked in a run's address, and opened whole", async () => {
  const variables = { ticket: "t1ck3t-4711" };
  const suite = await server.post("/api/suites", { suite: "C", variables, secrets: ["ticket"], cases });
  const url = `shop://in/${variables.ticket}`;
  await ready();
  const run = await server.post("/api/runs", { suiteId: suite.id, device: "Pixel", url });
  await endOf(server, run.id);
  expect(run.request.url).not.toContain(variables.ticket);
  expect(opened.at(-1)).toBe(url);
});
