import { once } from "node:events";
import { startShop } from "@tapproof/examples";
import { verbatim } from "@tapproof/messages";
import { DeviceError } from "@tapproof/protocol";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import {
  counterSuite,
  endOf,
  eventsOf,
  eventually,
  joinDevice,
  joinWith,
} from "@tapproof/testkit/server/devices";
import { startTestServer } from "@tapproof/testkit/server/harness";
import { afterAll, expect, test, vi } from "vitest";

const server = await startTestServer({ times: { beatMs: 200 } });
const joined = [];
afterAll(async () => {
  await Promise.all(joined.map((device) => device.leave()));
  await server.stop();
});

async function counter(name, options = {}, pools = []) {
  joined.push(await joinDevice(server, name, { device: counterDevice(options), pools }));
}
const addSuite = async (suite) => (await server.post("/api/suites", suite)).id;
const start = async (request) => (await server.post("/api/runs", { timeoutSeconds: 0.05, ...request })).id;
const run = async (request) => endOf(server, await start(request));
const statuses = ({ cases }) => cases.map(({ status }) => status);
const hang = (op, signal) => op === "act" && once(signal, "abort");

test("a run on the server's own browser gives verdicts, frames, live events and JUnit", async () => {
  const shop = await startShop();
  const suiteId = await addSuite({
    cases: [
      { name: "Opens", steps: [{ expect: '"Profile" is shown' }] },
      { name: "Lacks", steps: [{ expect: '"${word}" is shown' }], data: [{ word: "Nothing\0here" }] },
    ],
  });
  const id = await start({ suiteId, url: shop.url(), timeoutSeconds: 2 });
  const events = await eventsOf(server, id);
  const result = await server.get(`/api/runs/${id}`);
  await shop.close();

  expect(result).toMatchObject({
    status: "failed",
    cases: [
      { name: "Opens", status: "passed", modelCalls: 0, steps: [{ status: "passed", via: "literal" }] },
      { name: "Lacks (row 1)", status: "failed", device: "browser" },
    ],
  });
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(["run", "case", "progress"]));
  expect(events.at(-1).run.counts).toMatchObject({ total: 2, passed: 1, failed: 1 });
  const trace = await server.get(`/api/runs/${id}/cases/1/attempts/1/trace`);
  const frame = await server.call("GET", `/api/images/${trace.attempts[0].steps[0].frames.b.file}`);
  expect(frame.headers.get("Content-Type")).toBe("image/jpeg");
  expect(await server.get(`/api/runs/${id}/junit.xml`)).toContain('tests="2" failures="1" errors="0"');
});

test("a run that cannot work is refused with its cause", async () => {
  const suiteId = await addSuite({ suite: "S", cases: [{ name: "A", steps: ['Tap "${who}"'] }] });
  const url = "http://127.0.0.1:9/";
  const refusal = async (request) =>
    (await server.call("POST", "/api/runs", { suiteId, ...request })).body.message;
  expect(await refusal({})).toContain("does not name a URL");
  expect(await refusal({ url: null, device: null })).toContain("does not name a URL");
  expect(await refusal({ url })).toMatch(/^S: In "[^"]+": \$\{who\} has no value[^-]*environment[^-]*$/);
  expect(await refusal({ url: "shop", variables: { who: "x" } })).toContain(
    'The url "shop" is not a web address',
  );
  expect(await refusal({ url: "file:///tmp/page.html", variables: { who: "x" } })).toMatch(/file:|http/);
  expect(await refusal({ url, device: "nobody" })).toContain('no device called "nobody"');
  expect(await refusal({ url, tags: ["smoke"] })).toContain("No case of this suite matches");
  expect(await refusal({ url, retrys: 1 })).toContain("retrys");
  expect(await refusal({ suiteId: "gone" })).toContain("no such suite");
});

test("a pool shares the cases out, or repeats them on each device", async () => {
  const arrived = new Set();
  const meet = (name) => () => arrived.add(name) && eventually(() => expect(arrived.size).toBe(2));
  for (const name of ["left", "right"]) await counter(name, { before: meet(name) }, ["pair"]);
  const suiteId = await addSuite(counterSuite(6));

  const shared = await run({ suiteId, pool: "pair" });
  expect(statuses(shared)).toEqual(Array(6).fill("passed"));
  expect(new Set(shared.cases.map(({ device }) => device))).toEqual(arrived);

  const repeated = await run({ suiteId, pool: "pair", eachDevice: true, tags: ["FIRST"] });
  expect(repeated.cases.map(({ name, device }) => `${name} ${device}`)).toEqual([
    "Case 1 left",
    "Case 1 right",
  ]);
  const { lastPass } = await server.get(`/api/runs/${repeated.id}/cases/0`);
  expect(lastPass).toEqual({ runId: shared.id, index: 0, attempt: 1 });
});

test("retries keep every attempt, a later pass is flaky, and a later error hides no failure", async () => {
  const plan = ["bug", "fine", "bug", "trouble", "bug"];
  let now = "";
  const before = (op) => {
    if (op === "reset") now = plan.shift() ?? "fine";
    else if (now === "trouble") throw new DeviceError("unsupported", verbatim("It cannot tap."));
  };
  await counter("shaky", { before, stride: () => (now === "bug" ? 2 : 1) });
  const suite = counterSuite(3);
  suite.cases[2].retry = "never";
  const suiteId = await addSuite(suite);

  const first = await run({ suiteId, device: "shaky", retries: 1 });
  expect(first.cases).toMatchObject([
    { status: "passed", flaky: true, attempts: 2 },
    { status: "failed", flaky: false, attempts: 2 },
    { status: "failed", attempts: 1 },
  ]);
  const detail = await server.get(`/api/runs/${first.id}/cases/1`);
  expect([detail.deciding, ...detail.history.map(({ status }) => status)]).toEqual([1, "failed", "error"]);

  const again = await run({ suiteId, device: "shaky", failedIn: "last" });
  expect(again).toMatchObject({ status: "passed", cases: [{ name: "Case 2" }, { name: "Case 3" }] });
  const rerun = await server.post(`/api/runs/${first.id}/rerun`);
  expect((await endOf(server, rerun.id)).counts.passed).toBe(2);
});

test("a case that meets an outage of the database before its first step starts again", async () => {
  await counter("after-outage");
  const suiteId = await addSuite(counterSuite(1));
  const away = new Error("Server has closed the connection.");
  vi.spyOn(server.services.modelSettings, "models").mockRejectedValueOnce(away);
  const { id } = await server.post("/api/runs", { suiteId, device: "after-outage" });
  expect((await endOf(server, id)).cases).toMatchObject([{ status: "passed", attempts: 2, flaky: false }]);
});

test("a quarantined case runs and is reported, but cannot turn a run red", async () => {
  const strides = [2, 1, 2];
  await counter("ward", { stride: () => strides.shift() });
  const suiteId = await addSuite(counterSuite(2));
  const { id } = await server.db.testCase.findFirstOrThrow({
    where: { suiteId },
    orderBy: { position: "asc" },
  });
  await server.db.testCase.update({ where: { id }, data: { quarantined: true } });

  const mixed = await run({ suiteId, device: "ward" });
  expect([mixed.status, ...statuses(mixed), mixed.counts.excused]).toEqual(["passed", "failed", "passed", 1]);
  expect(await server.get(`/api/runs/${mixed.id}/junit.xml`)).toMatch(/failures="0"[\s\S]*<skipped/);
  const alone = await run({ suiteId, device: "ward", caseIds: [id] });
  expect(alone.status).toBe("error");
  expect(await server.get(`/api/runs/${alone.id}/junit.xml`)).toContain('errors="1"');
});

test("cancelling and time limits end a run as an error, and free its device", async () => {
  await counter("slow", { before: hang });
  const suiteId = await addSuite(counterSuite(2));

  const id = await start({ suiteId, device: "slow" });
  await eventually(async () => expect((await server.get(`/api/runs/${id}`)).status).toBe("running"));
  expect((await server.call("GET", `/api/runs/${id}/junit.xml`)).status).toBe(409);
  const waiting = await start({ suiteId, device: "slow", caseLimitSeconds: 0.1 });
  await server.post(`/api/runs/${id}/cancel`);
  const cancelled = await endOf(server, id);
  expect(cancelled).toMatchObject({ status: "error", cancelled: true });
  expect(cancelled.cases.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^The run was cancelled/),
    expect.stringMatching(/^Not run. The run was cancelled/),
  ]);

  expect((await endOf(server, waiting)).cases[1].reason).toContain("time limit of 0.1 s");
  expect((await run({ suiteId, device: "slow", runLimitSeconds: 0.1 })).reason).toContain("time limit");
});

test("a run keeps its cases as they were when it started", async () => {
  const { token } = await server.post("/api/devices", { name: "late" });
  const suiteId = await addSuite(counterSuite(1));
  const id = await start({ suiteId, device: "late" });
  await server.db.suite.delete({ where: { id: suiteId } });
  joined.push(joinWith(server.url, token, counterDevice()));
  expect(await endOf(server, id)).toMatchObject({ status: "passed", cases: [{ name: "Case 1" }] });
});

test("a spent token budget stops the model's steps, and not the literal ones", async () => {
  const models = vi.spyOn(server.services.modelSettings, "models");
  const ask = async () => ({ text: "?", tokens: { input: 600, output: 1 } });
  const model = { name: "scripted/model", vision: undefined, ask };
  models.mockResolvedValue({ agent: model, verifier: model });
  await counter("thrifty");
  const suite = counterSuite(2);
  suite.cases[0].steps = ["Make the number grow"];
  const result = await run({ suiteId: await addSuite(suite), device: "thrifty", tokenBudget: 500 });
  models.mockRestore();

  expect(statuses(result)).toEqual(["error", "passed"]);
  expect(result.cases[0].reason).toContain("budget of 500 tokens");
  expect(result).toMatchObject({ modelCalls: 1, tokens: { input: 600, output: 1 } });
});
