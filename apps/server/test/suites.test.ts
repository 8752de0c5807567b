import { suiteLimits } from "@tapproof/cases";
import { endOf } from "@tapproof/testkit/server/devices";
import { adminToken, startTestServer } from "@tapproof/testkit/server/harness";
import { afterAll, beforeAll, expect, test } from "vitest";
import { charactersToCheck } from "../src/planning/check-run.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const steps = ['Tap "Pay"', { expect: '"Paid" is shown' }];
const one = (name, more = {}) => ({ name, steps, ...more });

async function addSuite(cases, more = {}) {
  const { id } = await server.post("/api/suites", { suite: "Shop", ...more, cases });
  const path = `/api/suites/${id}`;
  const list = async (query = {}) => (await server.get(`${path}/cases?${new URLSearchParams(query)}`)).items;
  const names = async (query = {}) => (await list(query)).map(({ name }) => name);
  const bulk = (caseIds, action) => server.post(`${path}/cases/bulk`, { caseIds, action });
  return { id, path, list, names, bulk, ids: (await list()).map((item) => item.id) };
}

async function postText(body, type = "application/json") {
  const headers = { Authorization: `Bearer ${adminToken}`, "Content-Type": type };
  const response = await fetch(`${server.url}/api/suites`, { method: "POST", headers, body });
  return { status: response.status, ...(await response.json()) };
}

test("a suite is read as tolerantly as a file, and comes back in a file's shape", async () => {
  const text = `{"名称": "店", "用例": [{"标题": "付款", "标签": "冒烟，支付",
    "data": [{"quantity": 2, "price": 1.50}], "步骤": ["1. 点击【支付】", "预期：显示“成功”"]}]}`;
  const { id } = await postText(`\uFEFF${text}`);
  const suite = await server.get(`/api/suites/${id}`);
  const data = [{ quantity: "2", price: "1.50" }];
  expect(suite).toEqual({
    id,
    suite: "店",
    cases: [
      { name: "付款", tags: ["冒烟", "支付"], data, steps: ["点击【支付】", { expect: "显示“成功”" }] },
    ],
  });
  expect(Object.keys(suite.cases[0].data[0])).toEqual(["quantity", "price"]);
  expect(await server.put(`/api/suites/${id}`, suite)).toMatchObject({ unchanged: 1, updated: 0 });

  expect(await postText("cases:\n- name: A\n  steps: [Go back]", "application/yaml")).toMatchObject({
    added: 1,
  });
  const refusal = await postText('{"cases": [\n{"name": "A", "stpes": ["Go back"]}]}');
  expect(refusal).toMatchObject({ status: 400, message: expect.stringMatching(/:2:15 .*\n.*"steps"/) });
  for (const junk of ["", "{", "null", "[".repeat(100_000)]) expect((await postText(junk)).status).toBe(400);
  // A long one is read in a thread.
  const long = `# ${"-".repeat(200_000)}\ncases:\n- name: A\n  steps: [Go back]`;
  expect(await postText(long, "application/yaml")).toMatchObject({ added: 1 });
  expect((await postText("{}", "application/x-www-form-urlencoded")).message).toMatch(/application\/json/);
});

test("replacing a suite keeps the cases that match, with their history, or changes nothing", async () => {
  const suite = await addSuite([one("A", { id: "TC-1" }), one("B", { module: "Cart" }), one("C"), one("D")]);
  const [a, b, c, d] = suite.ids;
  const cases = [
    one("New"),
    one("D"),
    one("Renamed", { id: "TC-1" }),
    one("B", { module: "Cart", priority: "P0" }),
  ];
  expect(await server.put(suite.path, { cases })).toMatchObject({
    added: 1,
    updated: 2,
    unchanged: 1,
    removed: 1,
  });
  expect((await suite.list()).map(({ id }) => id)).toEqual([expect.any(String), d, a, b]);
  expect((await server.get(`/api/cases/${a}/history`)).items).toMatchObject([
    { version: 2, change: "imported", body: { name: "Renamed" }, before: { name: "A" } },
    { version: 1, change: "created", before: null },
  ]);
  await server.put(`${suite.path}?mode=merge`, { cases: [one("C")] });
  expect((await server.get(`/api/cases/${c}`)).deleted).toBe(false);

  const before = await server.get(suite.path);
  expect(before.suite).toBe("Shop");
  const clash = { url: "http://other.test", cases: [one("Extra"), one("D", { id: "TC-1" })] };
  expect((await server.call("PUT", `${suite.path}?mode=merge`, clash)).status).toBe(409);
  await server.db.testCase.update({ where: { id: a }, data: { stepCount: suiteLimits.maxStepsInSuite } });
  await expect(server.put(`${suite.path}?mode=merge`, { cases: [one("Extra")] })).rejects.toThrow("Split it");
  expect(await server.get(suite.path)).toEqual(before);
});

test("a merge keeps the secrets, flows and accounts of the cases that stay", async () => {
  const settings = (name) => ({
    secrets: [name],
    flows: [{ name, steps }],
    accounts: { [name]: [{ user: name }] },
  });
  const suite = await addSuite([one("A")], settings("card"));
  await server.put(`${suite.path}?mode=merge`, { ...settings("code"), cases: [one("B")] });
  const { secrets, flows, accounts } = await server.get(suite.path);
  for (const names of [secrets, flows.map(({ name }) => name), Object.keys(accounts).sort()])
    expect(names).toEqual(["card", "code"]);
});

test("uploads with one key go to one suite, even at the same moment", async () => {
  const upload = (key) => server.post(`/api/suites?key=${key}`, { cases: [one("A"), one("B")] });
  const [first, second, other] = await Promise.all(["a.yaml", "a.yaml", "b.yaml"].map(upload));
  expect(second).toMatchObject({ id: first.id, caseIds: first.caseIds });
  expect(other.id).not.toBe(first.id);
});

test("an upload keeps edits unless it is told to overwrite them, and then they stay in the history", async () => {
  const upload = (url, more = "") =>
    server.post(`/api/suites?key=edited${more}`, { url, cases: [one("A"), one("B")] });
  const { id, caseIds } = await upload("http://file.test");
  const path = `/api/suites/${id}/settings`;
  const { updatedBy: by } = await server.put(path, {
    name: "Mine",
    settings: { app: "com.shop" },
    version: 1,
  });
  await server.put(`/api/cases/${caseIds[1]}`, { body: one("B", { priority: "P0" }), version: 1 });
  const { state, ...kept } = await upload("http://file.test");
  expect(kept).toMatchObject({
    overwritten: [],
    kept: { items: [{ fields: ["name", "url", "app"] }, { case: "B", fields: ["priority"] }] },
  });
  await expect(upload("http://later.test")).rejects.toThrow(`The settings: url, changed by ${by}`);
  expect((await upload("http://file.test", "&overwrite=true")).overwritten).toEqual([
    { by },
    { case: "B", by },
  ]);
  expect((await upload("http://later.test")).overwritten).toEqual([]);
  // Another branch's upload came between this one's and its run.
  expect((await server.call("POST", "/api/runs", { suiteId: id, suiteState: state })).body.code).toBe(
    "stale",
  );
  expect((await server.get(`${path}/history`)).items).toMatchObject([
    { version: 4, change: "imported", body: { url: "http://later.test" } },
    { version: 3, change: "imported", before: { name: "Mine", app: "com.shop" } },
    { version: 2, change: "edited" },
    { version: 1, change: "created", body: { name: "Suite", url: "http://file.test" } },
  ]);
});

test("of several people who save the same version, one wins and the others get that copy", async () => {
  const suite = await addSuite([one("A")]);
  const race = async (path, edits) => {
    const answers = await Promise.all(edits.map((edit) => server.call("PUT", path, { ...edit, version: 1 })));
    const [won, ...lost] = answers.toSorted((x, y) => x.status - y.status);
    expect(won).toMatchObject({ status: 200, body: { version: 2 } });
    for (const answer of lost)
      expect(answer).toMatchObject({ status: 409, body: { code: "conflict", details: won.body } });
    return won.body;
  };
  const path = `/api/cases/${suite.ids[0]}`;
  const { body } = await race(
    path,
    ["B", "C", "D"].map((name) => ({ body: one(name) })),
  );
  await race(
    `${suite.path}/settings`,
    ["B", "C", "D"].map((name) => ({ name, settings: { app: name } })),
  );
  expect((await server.put(path, { body, version: 1 })).version).toBe(2);

  await suite.bulk(suite.ids, { kind: "delete" });
  expect((await server.call("PUT", path, { body: one("E"), version: 2 })).body.details.deleted).toBe(true);
  expect(await server.post(`${path}/restore`, { to: 1, version: 3 })).toMatchObject({
    deleted: false,
    body: { name: "A" },
  });
  const page = await server.get(`${path}/history?limit=2`);
  const rest = await server.get(`${path}/history?cursor=${page.next}`);
  expect([...page.items, ...rest.items].map(({ change }) => change)).toEqual([
    "restored",
    "deleted",
    "edited",
    "created",
  ]);
  expect((await server.call("PUT", path, { body: { name: "A" }, version: 4 })).body.message).toMatch(
    /^This case has no steps/,
  );
});

test("search finds any words of a case, in Chinese too, and takes % and _ as text", async () => {
  const suite = await addSuite([
    one("50% off", { module: "Shop / Cart", tags: ["smoke"] }),
    one("500 off", { module: "Shopping", priority: "P1" }),
    one("user_name"),
    one("userXname", { steps: ["点击【立即登录】", 'Type "C:\\dir" into "Path"'] }),
  ]);
  const found = {
    "0%": ["50% off"],
    r_n: ["user_name"],
    登录: ["userXname"],
    "ＯＦＦ paid": ["50% off", "500 off"],
    ":\\d": ["userXname"],
    expect: [],
  };
  for (const [search, names] of Object.entries(found)) expect(await suite.names({ search })).toEqual(names);
  expect(await suite.names({ module: "Shop" })).toEqual(["50% off"]);
  expect(await suite.names({ tag: "smoke" })).toEqual(["50% off"]);
  expect(await suite.names({ priority: "P1" })).toEqual(["500 off"]);
  const { next } = await server.get(`${suite.path}/cases?limit=3`);
  expect(await suite.names({ cursor: next })).toEqual(["userXname"]);
});

test("bulk actions change only their own field, and all of the cases or none", async () => {
  const suite = await addSuite([
    one("A", { id: "1", module: "M/N", retry: "never" }),
    one("B"),
    one("C", { module: "MM" }),
  ]);
  const [a, b, c] = suite.ids;
  await suite.bulk([a, b], { kind: "tag", add: ["x", "y"] });
  await suite.bulk([a], { kind: "tag", remove: ["x"] });
  await suite.bulk([a], { kind: "priority", priority: "P0" });
  await suite.bulk([a], { kind: "quarantine", quarantined: true });
  await server.post(`${suite.path}/modules/rename`, { from: "M", to: "Top/M2" });
  const body = one("A", { id: "1", module: "Top/M2/N", retry: "never", tags: ["y"], priority: "P0" });
  expect(await server.get(`/api/cases/${a}`)).toMatchObject({ body, quarantined: true, version: 6 });

  await suite.bulk([a, b], { kind: "duplicate" });
  await suite.bulk([c], { kind: "move", before: b });
  expect(await suite.names()).toEqual(["A", "A (2)", "C", "B", "B (2)"]);
  await suite.bulk([a], { kind: "move", module: "MM" });
  expect(await suite.names({ module: "MM" })).toEqual(["C", "A"]);

  const other = await addSuite([one("Z")]);
  await expect(suite.bulk([b, other.ids[0]], { kind: "delete" })).rejects.toThrow("404");
  await expect(server.post(`${suite.path}/cases`, { body: one("B") })).rejects.toThrow("Give each its own");
  await suite.bulk([b], { kind: "delete" });
  expect(await suite.names({ deleted: "true" })).toEqual(["B"]);
  await server.post(`${suite.path}/cases`, { body: one("B") });
  await suite.bulk([b], { kind: "restore" });
  expect((await server.get(`/api/cases/${b}`)).body.name).toBe("B (3)");
});

test("only an empty project can be deleted, never the default one, and a deleted suite comes back", async () => {
  const { id } = await server.post("/api/projects", { name: "Mobile" });
  await expect(server.post("/api/projects", { name: "Mobile" })).rejects.toThrow("already in use");
  await server.patch(`/api/projects/${id}`, { name: "Phones" });
  const suite = await server.post(`/api/suites?projectId=${id}`, { cases: [one("A")] });
  expect((await server.get("/api/projects")).items).toMatchObject([
    { id: "default" },
    { name: "Phones", suites: 1 },
  ]);
  await expect(server.delete(`/api/projects/${id}`)).rejects.toThrow("still has suites");
  await expect(server.delete("/api/projects/default")).rejects.toThrow("409");

  await server.delete(`/api/suites/${suite.id}`);
  await expect(server.get(`/api/suites/${suite.id}`)).rejects.toThrow("404");
  const bodiless = { "Content-Type": "application/json" };
  expect((await server.call("POST", `/api/suites/${suite.id}/restore`, undefined, bodiless)).status).toBe(
    204,
  );
  expect((await server.get(`/api/projects/${id}/suites`)).items).toMatchObject([
    { name: "Suite", cases: 1, lastRun: null },
  ]);

  const project = `/api/projects/${id}`;
  const request = { suiteId: suite.id, url: "http://127.0.0.1:9/", device: "away" };
  await server.post("/api/devices", { name: "away" });
  await server.post(`${project}/environments`, { name: "Test", variables: {}, secrets: { pin: "4711" } });
  await server.post(`${project}/schedules`, { name: "Yearly", cron: "0 0 1 1 *", timeZone: "UTC", request });
  await server.post(`${project}/channels`, { name: "Chat", kind: "slack", url: request.url, enabled: false });
  const run = await server.post("/api/runs", { ...request, variables: { pin: "4711" } });
  await server.delete(`/api/suites/${suite.id}`);
  await expect(server.delete(project)).rejects.toThrow("has not ended");
  await server.post(`/api/runs/${run.id}/cancel`);
  await server.delete(project);
  for (const table of ["environment", "schedule", "channel", "suite"])
    expect(await server.db[table].count({ where: { projectId: id } }), table).toBe(0);
  expect(await server.db.run.findMany({ where: { projectId: id } })).toMatchObject([{ variables: null }]);
  await expect(server.post(`/api/suites?projectId=${id}`, { cases: [one("A")] })).rejects.toThrow(
    "no such project",
  );
});

test("the example is added once, and passes on the server's own browser at an origin of its own", async () => {
  const add = (language) => server.post("/api/projects/default/example", { language });
  const { suiteId } = await add("zh");
  expect(await add("zh")).toEqual({ suiteId });
  expect((await add("en")).suiteId).not.toBe(suiteId);
  const suite = await server.get(`/api/suites/${suiteId}`);
  expect(JSON.stringify(suite)).not.toMatch(/127\.0\.0\.1|4173/);
  expect(Object.values(await server.services.example.variablesFor(suite))).not.toContain(server.url);
  const [first] = (await server.get(`/api/suites/${suiteId}/cases`)).items;
  const run = await server.post("/api/runs", { suiteId, caseIds: [first.id] });
  expect((await endOf(server, run.id)).cases).toMatchObject([{ name: "登录", status: "passed" }]);
});

test("a run that is long enough for a thread is checked and queued like a short one", async () => {
  const long = Array.from({ length: 500 }, (_, n) => `Tap "${"x".repeat(600)} ${n}"`);
  const data = [{ n: "1" }, { n: "2" }, { n: "3" }];
  const cases = [
    one("Long", { module: "Cart", steps: long, data }),
    one("Last", { steps: ['Tap "${who}"'] }),
  ];
  const { id: suiteId } = await addSuite(cases, { url: "https://shop.example" });
  await server.post("/api/devices", { name: "Never connects" });
  const request = { suiteId, device: "Never connects" };
  expect(await server.call("POST", "/api/runs", request)).toMatchObject({
    status: 400,
    body: { code: "invalid", message: expect.stringContaining("${who} has no value") },
  });

  const { id: runId } = await server.post("/api/runs", { ...request, variables: { who: "Ada" } });
  await server.post(`/api/runs/${runId}/cancel`);
  expect(await server.db.runCase.findMany({ where: { runId }, orderBy: { id: "asc" } })).toMatchObject([
    ...data.map((values, row) => ({
      ...{ index: row, row, name: `Long (row ${row + 1})`, module: "Cart" },
      body: { steps: long, data: [values] },
    })),
    { index: 3, row: 0, name: "Last", module: null },
  ]);
});

test("a run is refused if its data rows would copy a long case past the limit", async () => {
  const { id: suiteId, path } = await addSuite([one("Short")], { url: "https://shop.example" });
  const body = one("Long", { steps: Array(60).fill("x".repeat(2_000)), data: Array(1_000).fill({ n: "1" }) });
  await server.post(`${path}/cases`, { body });
  await expect(server.post("/api/runs", { suiteId })).rejects.toThrow(/400.*more than 100000000 characters/);
});

test("the steps that flows add count towards the length of a run", () => {
  const flows = [{ name: "Many", steps: Array(100).fill("Go back") }];
  const cases = Array(100).fill({ name: "A", steps: ['Run flow "Many"'] });
  expect(charactersToCheck({ flows, cases }, Infinity)).toBeGreaterThan(100 * 100 * "Go back".length);
});

test("a JSON body that is too deep or too wide is refused before its schema reads it", async () => {
  const refusalOf = async (name) => (await server.call("POST", "/api/projects", { name })).body.message;
  const nested = (levels) => JSON.parse("[".repeat(levels) + "]".repeat(levels));
  expect(await refusalOf(nested(63))).toMatch(/^name: /);
  expect(await refusalOf(nested(64))).toMatch(/more than 64 levels/);
  expect(await refusalOf(Array(50_000).fill(0))).toMatch(/^name: /);
  expect(await refusalOf(Array(50_001).fill(0))).toMatch(/more than 50000 entries/);
});

test.each(["a\ud800", "a\0"])(
  "a text that JSON in the database cannot hold is refused: %j",
  async (model) => {
    const agent = { provider: "openai", model, url: server.url, key: "key" };
    expect(await server.call("PUT", "/api/settings/models", { agent })).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining("cannot be stored") },
    });
  },
);
