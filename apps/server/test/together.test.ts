// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are variables of cases
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { endOf, eventsOf, eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { postgresUrl, startTestServer } from "@tapproof/testkit/server/harness";
import { listen } from "@tapproof/testkit/server/loopback";
import { afterAll, expect, onTestFinished, test } from "vitest";

const times = { beatMs: 150, reconnectMs: 500 };
const server = await startTestServer({ times });
const second = postgresUrl ? await startTestServer({ times, storage: server.storage }) : server;
afterAll(async () => {
  if (second !== server) await second.stop();
  await server.stop();
});

const project = "/api/projects/default";
const counted = ['Tap "Add"', { expect: '"Count: 1" is shown' }];
const statuses = ({ cases }) => cases.map(({ status, notRun }) => notRun ?? status);
const addSuite = async (cases, settings = {}) =>
  (await server.post("/api/suites", { url: "http://counter.test/", ...settings, cases })).id;
const start = async (request) => (await server.post("/api/runs", { timeoutSeconds: 0.05, ...request })).id;
const refusal = async (...call) => (await server.call(...call)).body.message;

async function counters(names, pool, on = server) {
  const joined = await Promise.all(
    names.map((name) => joinDevice(on, name, { device: counterDevice(), pools: [pool] })),
  );
  onTestFinished(() => Promise.all(joined.map(({ leave }) => leave())));
  return joined;
}

async function backEnd(answer) {
  const site = await listen(answer);
  await server.put("/api/allow-list", { text: `127.0.0.1:${site.port}` });
  return site;
}

test("cases on any server never share an account, wait outside their time limit, and keep its password", async () => {
  const [inUse, shared] = [new Set(), []];
  const site = await backEnd(({ url }, response) => {
    const users = url.searchParams.getAll("user");
    shared.push(...users.filter((user) => inUse.has(user)));
    for (const user of users) inUse.add(user);
    setTimeout(() => response.end(void users.map((user) => inUse.delete(user))), 30);
  });
  await Promise.all([counters(["a1", "a2"], "accounts"), counters(["a3", "a4"], "accounts", second)]);
  const accounts = ["one", "two"].map((user) => ({ user, password: `pw-${user}-8812` }));
  const pool = await server.post(`${project}/account-pools`, { name: "buyer", accounts });
  expect(pool.accounts).toEqual(accounts.map(({ user }) => ({ user, password: null })));
  await server.put(`${project}/account-pools/${pool.id}`, {
    name: "buyer",
    accounts: pool.accounts.toReversed(),
  });
  const flows = [
    { name: "Use", parameters: ["q"], steps: [`GET "${site.url}/?user=\${q}&p=\${buyer.password}"`] },
  ];
  await server.put(`${project}/flows`, { flows, version: 0 });
  const one = 'Run flow "Use" with q "${buyer.user}"';
  const both = `GET "${site.url}/?user=\${buyer.user}&user=\${buyer2.user}"`;
  const suites = await Promise.all(
    [one, both].map((step) => addSuite([1, 2, 3, 4].map((at) => ({ name: `Case ${at}`, steps: [step] })))),
  );

  // It keeps both accounts for longer than the others may run.
  const hog = await start({
    suiteId: await addSuite([{ name: "Hog", steps: [both, "Wait 4.2 seconds"] }]),
    device: "a1",
  });
  await eventually(() => expect(site.requests).toHaveLength(1));
  const ids = await Promise.all(
    suites.map((suiteId) => start({ suiteId, pool: "accounts", caseLimitSeconds: 4 })),
  );
  await server.put(`${project}/flows`, { flows: [], version: 1 });
  await endOf(server, hog);
  const runs = await Promise.all(ids.map((id) => endOf(server, id)));
  expect(
    runs.flatMap(({ cases }) => cases.map(({ status, reason }) => status === "passed" || reason)),
  ).toEqual(Array(8).fill(true));
  expect(shared).toEqual([]);
  const sent = site.requests.map(({ url }) => url.searchParams).filter((query) => query.has("p"));
  expect(sent.map((query) => query.get("p"))).toEqual(sent.map((query) => `pw-${query.get("user")}-8812`));
  const stored = [runs, await server.db.run.findMany(), await server.db.accountPool.findMany(), server.log];
  expect(JSON.stringify(stored)).not.toContain("-8812");
  await server.delete(`${project}/account-pools/${pool.id}`);
});

test("no secret of a request, an account or a flow is in any table, event, trace, report or log", async () => {
  const site = await backEnd(({ url, headers, body }, response) => {
    response.statusCode = url.pathname === "/in" ? 200 : 500;
    const heard = [url.search, headers.authorization, body, headers["x-card"]];
    response.end(JSON.stringify({ token: "saved-zq7x", ...(url.pathname !== "/in" && { heard }) }));
  });
  await counters(["v1"], "secrets");
  const accounts = [{ user: "one", password: 'own "&" zq7x' }];
  const pool = await server.post(`${project}/account-pools`, { name: "member", accounts });
  onTestFinished(() => server.delete(`${project}/account-pools/${pool.id}`));
  const signIn = `POST "${site.url}/in" with JSON {"p": "\${word}"}, save "$.token" as t`;
  const echo = `POST "${site.url}/echo?q=\${member.password}" with header "Authorization: Bearer \${t}", header "X-Card: \${card}" and JSON {"a": "\${member.password}", "b": "\${card}"}`;
  const suiteId = await addSuite(
    [
      { name: "Echo", steps: [...counted, '"${t} ${card}" is shown (soft)', echo] },
      { name: "Unreached", steps: ['GET "${member.password}/in"'], teardown: [echo] },
    ],
    {
      flows: [{ name: "In", parameters: ["word"], steps: [signIn] }],
      setup: ['Run flow "In" with word "${member.password}"'],
    },
  );
  const events = [];
  server.services.core.bus.on("case-event", (event) => events.push(event));
  const id = await start({ suiteId, device: "v1", variables: { card: "given-zq7x\n" }, secrets: ["card"] });
  const run = await endOf(server, id);
  expect(statuses(run)).toEqual(["failed", "error"]);
  expect(run.cases[0].reason).toContain("Bearer ${t}");
  expect(site.requests[1].headers.authorization).toBe("Bearer saved-zq7x");

  const tables = await server.db.$queryRaw`
    SELECT query_to_xml(format('SELECT * FROM %I.%I', schemaname, tablename), false, false, '')::text AS rows
    FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`;
  const paths = ["junit.xml", "events", "cases/0/attempts/1/trace", "cases/1/attempts/1/trace"];
  const told = await Promise.all(paths.map((path) => server.get(`/api/runs/${id}/${path}`)));
  for (const place of [tables, events, told]) expect(JSON.stringify(place)).toContain("Echo");
  expect(JSON.stringify([run, tables, events, told, server.log]).match(/.{0,80}zq7x/g)).toBeNull();
});

test("runs of two-phone cases share three devices with other work, and all end", async () => {
  await counters(["p1", "p2", "p3"], "trio");
  const chat = {
    devices: ["A", "B"],
    steps: ['On B, tap "Add"', { expect: 'On B, "Count: 1" is shown' }, ...counted],
  };
  const suiteId = await addSuite(
    [1, 2, 3].map((at) => ({ name: `Case ${at}`, ...(at === 2 ? { steps: counted } : chat) })),
  );
  const places = [
    { pool: "trio" },
    { pool: "trio" },
    { device: "p1", otherDevices: ["p2"] },
    { device: "p2", otherDevices: ["p1"] },
  ];
  const ids = await Promise.all(places.map((place) => start({ suiteId, ...place })));
  const runs = await Promise.all(ids.map((id) => endOf(server, id)));
  expect(runs.map(({ status, cases }) => [status, cases[0].reason])).toEqual(Array(4).fill(["passed", ""]));
  expect(runs[3].cases.map(({ device }) => device)).toEqual(["p2 + p1", "p2", "p2 + p1"]);
  expect(runs[3].cases[0].steps.map(({ device }) => device)).toEqual(["B", "B", "A", "A"]);

  const alone = await endOf(server, await start({ suiteId, device: "p1" }));
  expect(statuses(alone)).toEqual(["error", "passed", "error"]);
  expect(alone.cases[0].reason).toContain("needs 2 phones, and the run names 1");
  const lacking = await addSuite([{ name: "Turn", steps: ["Open the notification shade"] }]);
  expect(await refusal("POST", "/api/runs", { suiteId: lacking, pool: "trio" })).toMatch(
    /Turn: Open the notification shade: "p1", "p2", "p3" cannot/,
  );
});

test("losing the second phone cuts the case off, and teardown follows that and a cancel", async () => {
  const site = await backEnd();
  const [, lost] = await counters(["l1", "l2"], "pair");
  const steps = ['On B, tap "Add"', { expect: 'On B, "Never" is shown' }];
  const suiteId = await addSuite([
    { name: "Chat", devices: ["A", "B"], steps, teardown: [`GET "${site.url}/reset"`] },
  ]);
  const request = { suiteId, device: "l1", otherDevices: ["l2"], timeoutSeconds: 30, deviceWaitSeconds: 0.1 };
  const waiting = (id) =>
    eventually(() => expect(progress.get(id)).toMatchObject({ device: "l2", role: "B", step: { index: 1 } }));
  const progress = new Map();
  server.services.core.bus.on(
    "case-event",
    ({ runId, event }) => event.progress && progress.set(runId, event.progress),
  );

  const cancelled = await start(request);
  await waiting(cancelled);
  await server.post(`/api/runs/${cancelled}/cancel`);
  expect([(await endOf(server, cancelled)).status, site.requests.length]).toEqual(["error", 1]);

  const id = await start(request);
  await waiting(id);
  await lost.leave();
  const { cases } = await endOf(server, id);
  expect(cases[0].reason).toMatch(/No 2 devices were ready together for 0.1 s. "l2" is not/);
  expect((await server.get(`/api/runs/${id}/cases/0`)).history).toMatchObject([{ cutOff: true }]);
  expect(site.requests).toHaveLength(2);
});

test.skipIf(!postgresUrl)("two phones on different servers end their case with that cause", async () => {
  await Promise.all([counters(["s1"], "split"), counters(["s2"], "split", second)]);
  const suiteId = await addSuite([{ name: "Chat", devices: ["A", "B"], steps: counted }]);
  const { cases } = await endOf(server, await start({ suiteId, pool: "split", deviceWaitSeconds: 0.1 }));
  expect(cases[0].reason).toContain("connected to different servers");
});

test("a manual case counts once a person has judged it, and a skipped one never does", async () => {
  await counters(["m1"], "manual");
  const suiteId = await addSuite([
    { name: "Count", steps: counted },
    { name: "Card", manual: "It needs a real card", tags: ["hand"], steps: ["Pay by card"] },
    { name: "Coupon", skip: "Being rebuilt", steps: counted },
  ]);
  const id = await start({ suiteId, device: "m1" });
  const run = await endOf(server, id);
  expect([run.status, ...statuses(run)]).toEqual(["passed", "passed", "manual", "skipped"]);
  expect(run.counts).toMatchObject({ total: 3, passed: 1, error: 0, manual: 1, skipped: 1 });
  expect((await server.get(`${project}/release?runs=${id}`)).caveats.manual.names).toEqual(["Card"]);

  const verdict = (index) => `/api/runs/${id}/cases/${index}/verdict`;
  expect(await refusal("PUT", verdict(0), { status: "passed" })).toContain("not a manual case");
  expect(await refusal("PUT", verdict(1), { status: "failed" })).toContain("Say what went wrong");
  await server.put(verdict(1), { status: "failed", note: "Declined" });
  const failed = await server.get(`/api/runs/${id}`);
  expect(failed).toMatchObject({
    status: "failed",
    finishedAt: run.finishedAt,
    counts: { failed: 1, manual: 0 },
  });
  expect(failed.cases[1]).toMatchObject({
    status: "failed",
    reason: "Declined",
    judged: { by: run.startedBy },
  });
  expect((await server.get(`/api/runs/${id}/causes`)).counts.cases).toBe(1);
  await server.put(verdict(1), { status: "passed" });
  expect(await server.get(`/api/runs/${id}`)).toMatchObject({
    status: "passed",
    counts: { passed: 2, failed: 0 },
  });

  const byHand = await start({ suiteId, tags: ["hand"] });
  expect(await eventsOf(server, byHand)).toMatchObject([{ run: { status: "error", counts: { manual: 1 } } }]);
});

test("a flow that runs itself is refused on saving, with its path", async () => {
  const runs = (name, other) => ({ name, steps: [`On B, run flow "${other}"`] });
  const path = `${project}/flows`;
  const { version } = await server.get(path);
  expect(await refusal("PUT", path, { version, flows: [runs("X", "Y"), runs("Y", "X")] })).toContain(
    "X → Y → X",
  );
  await server.put(path, { version, flows: [runs("X", "Y")] });
  expect((await server.call("PUT", path, { version, flows: [] })).status).toBe(409);
  const suite = { flows: [runs("Y", "X")], cases: [{ name: "Any", steps: counted }] };
  expect(await refusal("POST", "/api/suites", suite)).toContain("Y → X → Y");
});
