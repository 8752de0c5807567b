import { once } from "node:events";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { connectAssistant } from "@tapproof/testkit/server/assistant";
import { counterSuite, endOf, eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { adminToken, postgresUrl, startTestServer } from "@tapproof/testkit/server/harness";
import { addPerson, everythingKept } from "@tapproof/testkit/server/people";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

const url = "http://counter.test/";
const modern = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer({ times: { beatMs: 200 } });
});
afterAll(() => server.stop());

function connect(token = adminToken, { query = "", to = server, ...options } = {}) {
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  return connectAssistant(
    new StreamableHTTPClientTransport(new URL(`/mcp${query}`, to.url), { requestInit }),
    options,
  );
}

async function joinCounter(name, options = {}) {
  const joined = await joinDevice(server, name, { device: counterDevice(options) });
  onTestFinished(joined.leave);
  const becomes = (state) =>
    eventually(async () => expect((await server.get(`/api/devices/${joined.id}`)).state).toBe(state));
  return { ...joined, becomes };
}

test("a session is saved with its recording, replayed, and audited, and its secret is kept nowhere", async () => {
  let stride = 1;
  const counter = await joinCounter("Saved", { stride: () => stride });
  const tester = await addPerson(server, "tester");
  const { use, call, refusal } = await connect(tester.token);
  const variables = { count: "1", token: "hush-hush-9" };
  const { screen } = await use("start_session", { url, device: "Saved", variables });
  expect(screen.elements).toContain('button "Add"');
  expect((await use("list_devices")).devices).toMatchObject([
    { name: "browser" },
    { name: "Saved", state: "busy" },
  ]);
  await use("run_step", { step: 'Tap "Add"' });
  expect(await call("check", { expectation: '"Count: 7" is shown within 0.1 seconds' })).toMatchObject({
    isError: true,
    data: { number: 2, status: "failed" },
  });
  await use("run_step", { step: '"Count: ${count}" is shown' });
  await use("check", { expectation: '"${token}" is not shown' });
  await use("end_session");
  await counter.becomes("ready");
  expect(await refusal("get_screen")).toContain("ended the session");

  const saved = await use("save_session", { name: "Adds", suite: "From a session" });
  expect(saved).toMatchObject({
    steps: 3,
    recorded: true,
    warnings: [expect.stringContaining("step 2"), expect.stringContaining(": token")],
  });
  expect(await server.get(`/api/suites/${saved.suite}`)).toMatchObject({ url, variables: { count: "1" } });
  expect((await server.db.recording.findFirst()).body.steps[0]).toMatchObject({
    step: 'Tap "Add"',
    effect: {},
  });
  expect(await refusal("save_session", { name: "adds", suite: saved.suite })).toContain('set "replace"');

  const run = { suite: "from a  session", device: "Saved", variables: { token: variables.token } };
  expect(await use("start_run", run)).toMatchObject({ status: "passed", done: 1, modelCalls: 0 });
  stride = 2;
  const steps = ['Tap "Add"', { expect: '"Count: 1" is shown within 0.1 seconds' }];
  await use("save_case", { suite: saved.suite, name: "Adds", steps, replace: true });
  expect((await use("get_case", { suite: saved.suite, case: "Adds" })).case.steps).toEqual(steps);
  expect(await call("start_run", run)).toMatchObject({ isError: true, data: { status: "failed" } });
  await server.post("/api/runs", { suiteId: saved.suite, device: "Saved", variables: run.variables });
  // The later run is another person's.
  expect(await use("get_evidence")).toMatchObject({
    case: "Adds",
    step: 2,
    screen: { elements: expect.stringContaining("Count: 2") },
  });

  const { items } = await server.get("/api/audit?search=MCP");
  expect(items).toContainEqual(
    expect.objectContaining({ actor: tester.username, action: "MCP: run_step", thing: 'Tap "Add"' }),
  );
  expect(items).toContainEqual(expect.objectContaining({ action: "MCP: save_session", failed: true }));
  expect(await everythingKept(server)).not.toContain(variables.token);
});

test("a viewer, and a read-only connection, can only read", async () => {
  const { id } = await server.post("/api/suites", counterSuite(2));
  for (const reader of [
    await connect((await addPerson(server, "viewer")).token),
    await connect(adminToken, { query: "?read-only" }),
  ]) {
    expect(reader.names).toEqual(["list_devices", "list_cases", "get_case", "get_run", "get_evidence"]);
    expect((await reader.use("list_cases", { suite: id, search: "FIRST add" })).cases).toMatchObject([
      { name: "Case 1" },
    ]);
    await expect(reader.use("start_run", { suite: id })).rejects.toThrow("start_run");
  }
  expect(await server.db.run.count({ where: { suiteId: id } })).toBe(0);
  await expect(connect("wrong")).rejects.toThrow();
  expect((await server.call("POST", "/mcp", {}, { Origin: "https://other.example" })).status).toBe(403);
  expect((await server.call("POST", "/mcp?readonly", {})).status).toBe(400);
});

test("clients that share a token keep their own sessions, and nobody drives another person's", async () => {
  const [first, second] = await Promise.all([joinCounter("First"), joinCounter("Second")]);
  const [one, two, stranger] = await Promise.all([
    connect(),
    connect(),
    connect((await addPerson(server, "tester")).token),
  ]);
  const { session } = await one.use("start_session", { url, device: "First" });
  expect(await two.refusal("start_session", { url, device: "First" })).toContain("busy");
  await two.use("start_session", { url, device: "Second" });
  await one.use("run_step", { step: 'Tap "Add"' });
  expect((await two.use("get_screen")).elements).toContain("Count: 0");
  for (const tool of ["get_screen", "end_session"])
    expect(await stranger.refusal(tool, { session })).toContain("Start one of your own");
  expect(await stranger.refusal("save_session", { session, name: "Theirs" })).toContain(
    "Start one of your own",
  );
  await one.transport.terminateSession();
  await Promise.all([first.becomes("ready"), second.becomes("busy")]);
});

test.each([
  ["2025", {}],
  ["2026", modern],
])("a client of the %s protocol cancels a step, and a run", async (era, options) => {
  let hold: ((signal: AbortSignal) => unknown) | undefined;
  const device = `Slow ${era}`;
  await joinCounter(device, { before: (op, signal) => op === "act" && hold?.(signal) });
  const { use, cancel } = await connect(adminToken, options);
  await use("start_session", { url, device });
  const acting = new Promise((reached) => {
    hold = (signal) => {
      reached(undefined);
      return once(signal, "abort").then(() => signal.throwIfAborted());
    };
  });
  expect(await cancel("run_step", { step: 'Tap "Add"' }, () => acting)).toBe("cancelled");
  expect(await use("check", { expectation: '"Count: 0" is shown' })).toMatchObject({ number: 2 });

  // The session has the device, so the run waits.
  const suite = (await server.post("/api/suites", counterSuite(1))).id;
  expect(await cancel("start_run", { suite, device })).toBe("cancelled");
  const { run } = await use("get_run", { wait: 0 });
  expect(await endOf(server, run)).toMatchObject({ suiteId: suite, cancelled: true });
});

test.skipIf(!postgresUrl)(
  "a session is driven and saved through a server that does not hold its device",
  async () => {
    await joinCounter("Far");
    const other = await startTestServer({ storage: server.storage, times: { beatMs: 200 } });
    onTestFinished(other.stop);
    const { use } = await connect(adminToken, { to: other });
    await use("start_session", { url, device: "Far" });
    expect((await use("run_step", { step: 'Tap "Add"' })).screen.elements).toContain("Count: 1");
    await use("end_session");
    expect(await use("save_session", { name: "From afar" })).toMatchObject({ steps: 1, recorded: true });
  },
);
