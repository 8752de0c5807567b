import { endOf, eventually } from "@tapproof/testkit/server/devices";
import { startTestServer } from "@tapproof/testkit/server/harness";
import { counts, joinTill, makeSuite, tap } from "@tapproof/testkit/server/history";
import { addPerson } from "@tapproof/testkit/server/people";
import { afterAll, beforeAll, expect, test } from "vitest";

let server: Awaited<ReturnType<typeof startTestServer>>;
let till: Awaited<ReturnType<typeof joinTill>>;
let other: typeof till;
beforeAll(async () => {
  server = await startTestServer();
  [till, other] = [await joinTill(server, "Till"), await joinTill(server, "Other")];
});
afterAll(async () => {
  await Promise.all([till.leave(), other.leave()]);
  await server.stop();
});

const onTill = { device: "Till" };
const adds = (name, more = {}) => ({ name, steps: [tap, counts(1)], ...more });
const causesOf = async ({ id }) => (await server.get(`/api/runs/${id}/causes`)).items;
const runWith = (stride, suite, request = {}) => {
  till.stride = stride;
  return suite.run(request);
};

test("a label follows its cause until it is fixed, and goes with its last run or its project", async () => {
  const blocked = { setup: [tap, counts(1)] };
  const cases = [adds("A"), adds("B"), { name: "C", steps: [tap, tap, counts(2)] }];
  const suite = await makeSuite(
    server,
    "Labels",
    [...cases, ...["D", "E"].map((name) => ({ name, ...blocked, steps: [counts(1)] }))],
    onTill,
  );
  const first = await runWith(2, suite);
  const causes = await causesOf(first);
  expect(causes.map(({ status, where, count }) => [status, where, count])).toEqual([
    ["failed", "steps", 2],
    ["failed", "steps", 1],
    ["error", "setup", 2],
  ]);
  const at = ({ id }) => `/api/runs/${id}/causes/${causes[0].fingerprint}`;
  expect((await server.call("PATCH", at(first), { ticket: "javascript:alert(1)" })).body.message).toMatch(
    /https:/,
  );
  const [tester, colleague] = [await addPerson(server, "tester"), await addPerson(server, "tester")];
  const [, comment] = await Promise.all([
    server.patch(at(first), { label: "app-bug", ticket: " https://tracker.test/1 " }),
    tester.post(`${at(first)}/comments`, { text: "It counts twice" }),
  ]);
  expect((await colleague.call("DELETE", `/api/comments/${comment.id}`)).status).toBe(403);

  till.stride = 3;
  const second = await endOf(server, (await server.post(`${at(first)}/rerun`)).id);
  expect(second.cases.map(({ name }) => name)).toEqual(["A", "B"]);
  const known = { label: "app-bug", ticket: "https://tracker.test/1", comments: 1, firstRun: first.number };
  expect(await causesOf(second)).toMatchObject([{ finding: known, earlier: null }]);
  await eventually(async () =>
    expect(await server.db.finding.count({ where: { runId: second.id } })).toBe(1),
  );
  await server.db.run.delete({ where: { id: first.id } });

  expect((await runWith(1, suite, { caseIds: [suite.caseIds[1]] })).status).toBe("passed");
  const back = await runWith(2, suite);
  expect((await causesOf(back))[0]).toMatchObject({ finding: null, earlier: known });
  expect((await server.get(`${at(back)}/comments`)).items).toEqual([]);
  await server.patch(at(back), { label: "environment" });
  await server.post(`${at(back)}/comments`, { text: "Another matter" });
  expect((await causesOf(second))[0].finding).toMatchObject(known);

  const left = async () => [await server.db.finding.count(), await server.db.comment.count()];
  await server.db.run.delete({ where: { id: second.id } });
  expect(await left()).toEqual([1, 1]);
  await server.delete(`/api/suites/${suite.id}`);
  await server.delete(`/api/projects/${suite.projectId}`);
  expect(await left()).toEqual([0, 0]);
});

test("the release summary puts a bug before a larger cause that is only out of date", async () => {
  const cases = [adds("A"), adds("B"), { name: "C", steps: [tap, tap, counts(2)] }];
  const suite = await makeSuite(server, "Redesign", cases, onTill);
  const run = await runWith(2, suite);
  const [larger, smaller] = (await causesOf(run)).map(
    (one) => `/api/runs/${run.id}/causes/${one.fingerprint}`,
  );
  await server.patch(larger, { label: "case-outdated" });
  await server.patch(smaller, { label: "app-bug" });
  const { causes } = await server.get(`/api/projects/${suite.projectId}/release`);
  expect(causes.map(({ count }) => count)).toEqual([1, 2]);
});

test("a bug on one device keeps its label, is compared by device, and is not flaky", async () => {
  const suite = await makeSuite(server, "Devices", [adds("A")], { pool: "tills", eachDevice: true });
  const first = await runWith(2, suite);
  await server.patch(`/api/runs/${first.id}/causes/${(await causesOf(first))[0].fingerprint}`, {
    label: "app-bug",
  });
  await suite.run();
  const last = await suite.run();
  expect(await causesOf(last)).toMatchObject([{ devices: ["Till"], finding: { label: "app-bug" } }]);
  expect(await server.get(`/api/runs/${last.id}/comparison`)).toMatchObject({
    unchanged: 1,
    items: [{ kind: "stillFailing", otherCause: false, after: { device: "Till" } }],
  });
  expect((await server.get(`/api/projects/${suite.projectId}/flaky`)).items).toEqual([]);
});

test("two runs are compared by case and data row", async () => {
  const rows = { name: "Rows", data: [{ n: "1" }, { n: "2" }], steps: [tap, counts(`\${n}`)] };
  const still = (name) => ({ name, steps: [counts(0)] });
  const suite = await makeSuite(
    server,
    "Compared",
    [rows, still("Slow"), still("Gone"), still("New")],
    onTill,
  );
  const [inRows, slow, gone, added] = suite.caseIds;
  const before = await runWith(1, suite, { caseIds: [inRows, slow, gone] });
  const after = await runWith(2, suite, { caseIds: [inRows, slow, added] });
  await server.db.runCase.updateMany({
    where: { runId: after.id, name: "Slow" },
    data: { durationMs: 60_000 },
  });
  const { against, items } = await server.get(`/api/runs/${after.id}/comparison`);
  expect(against.id).toBe(before.id);
  expect(items.map(({ kind, before, after }) => [kind, before?.index, after?.index])).toEqual([
    ["newlyFailing", 0, 0],
    ["fixed", 1, 1],
    ["slower", 2, 2],
    ["added", undefined, 3],
    ["removed", 3, undefined],
  ]);
  expect(await server.get(`/api/runs/${before.id}/comparison`)).toMatchObject({ against: null, items: [] });
});

test("flaky cases, trends and the release summary leave nothing out", async () => {
  const suite = await makeSuite(
    server,
    "Release",
    [adds("Retried"), adds("Flips"), { name: "Blind", steps: [tap] }],
    onTill,
  );
  const project = `/api/projects/${suite.projectId}`;
  const flaky = async () =>
    (await server.get(`${project}/flaky`)).items.map(({ name, retried, flips }) => [name, retried, flips]);
  for (const stride of [1, 2, 1]) await runWith(stride, suite, { caseIds: [suite.caseIds[1]] });
  expect(await flaky()).toEqual([]);
  await server.post(`/api/suites/${suite.id}/cases/bulk`, {
    caseIds: [suite.caseIds[1]],
    action: { kind: "quarantine", quarantined: true },
  });
  till.strides = [2, 1, 2, 2];
  const whole = await suite.run({ retries: 1 });
  expect(await flaky()).toEqual([
    ["Flips", 0, 3],
    ["Retried", 1, 0],
  ]);

  await server.post("/api/devices", { name: "Away" });
  const cancel = async (request) =>
    server.post(`/api/runs/${(await suite.start({ device: "Away", ...request })).id}/cancel`);
  await cancel({ caseIds: [suite.caseIds[0]] });
  expect(await server.get(`${project}/release`)).toMatchObject({
    status: "passed",
    runs: [{ id: whole.id }],
    causes: [{ quarantined: 1 }],
    caveats: {
      quarantined: { names: ["Flips"] },
      noExpectation: { names: ["Blind"] },
      flaky: { names: ["Retried"] },
      later: { count: 1 },
    },
  });
  await cancel({});
  expect(await server.get(`${project}/release`)).toMatchObject({
    status: "error",
    causes: [{ where: "outside", count: 3 }],
    caveats: { cancelled: { count: 1 } },
  });
  expect((await server.get(`${project}/release?runs=${whole.id}`)).status).toBe("passed");

  await server.put("/api/settings/price", { price: { input: 3, output: 15, currency: "USD" } });
  const day = new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10);
  const data = { createdAt: new Date(`${day}T15:30Z`), inputTokens: 1_000_000, outputTokens: 100_000 };
  await server.db.run.update({ where: { id: whole.id }, data });
  const trends = (zone) => server.get(`${project}/trends?periods=7&timeZone=${zone}`);
  const spentOn = async (zone) => (await trends(zone)).periods.find(({ cost }) => cost > 0).date;
  expect(await spentOn("Asia/Shanghai")).toBe(day);
  expect(Date.parse(await spentOn("Asia/Tokyo")) - Date.parse(day)).toBe(86_400_000);
  expect((await trends("UTC")).total).toMatchObject({
    runs: 6,
    cancelled: 2,
    passed: 4,
    failed: 2,
    error: 4,
    passRate: 0.4,
    cost: 4.5,
  });
  await expect(trends("Mars")).rejects.toThrow(/400.*not a time zone/);
});
