import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { counterSuite, endOf, joinDevice } from "@tapproof/testkit/server/devices";
import { adminToken, startTestServer } from "@tapproof/testkit/server/harness";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { migrations } from "../src/database/generated/migrations.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const headers = { Authorization: `Bearer ${adminToken}` };

async function send(action: "/preview" | "", files: Record<string, BlobPart>, fields = {}) {
  const body = new FormData();
  for (const [name, contents] of Object.entries(files)) body.append("file", new File([contents], name));
  for (const [name, value] of Object.entries(fields)) body.append(name, `${value}`);
  const response = await fetch(`${server.url}/api/projects/default/imports${action}`, {
    method: "POST",
    headers,
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

const download = async (path: string) =>
  new Uint8Array(await (await fetch(server.url + path, { headers })).arrayBuffer());

test("importing again shows the difference, keeps each case's id and history, and remembers the mapping", async () => {
  const first = { "回归.csv": "ID;Fall;Steps\nT1;Pay;Go back\n;Search;Go back\n;Old;Go back" };
  const { id, caseIds } = await send("", first, { columns: '{"Fall":"name"}' });

  const second = {
    "回归.csv": 'ID;Fall;Steps\nT1;Pay by card;Tap "Pay"\n;Search;Go back\n;New;Look around\n;Empty;',
  };
  expect(await send("/preview", second, { suiteId: id })).toMatchObject({
    counts: { updated: 1, added: 1, missing: 1, unchanged: 1, leftOut: 1 },
    steps: { literal: 2, free: 1 },
    cases: [
      { before: { name: "Pay" }, after: { name: "Pay by card" } },
      { change: "added" },
      { before: { name: "Old" } },
      {},
    ],
    leftOut: [{ place: "row 5" }],
  });
  expect((await server.get(`/api/suites/${id}`)).cases[0].name).toBe("Pay");

  const again = await send("", second, { suiteId: id, mode: "replace" });
  expect(again.caseIds.slice(0, 2)).toEqual(caseIds.slice(0, 2));
  expect((await server.get(`/api/cases/${caseIds[0]}/history`)).items.map(({ change }) => change)).toEqual([
    "imported",
    "created",
  ]);
  expect(await server.get(`/api/suites/${id}`)).toMatchObject({
    suite: "回归",
    cases: [{ name: "Pay by card" }, { name: "Search" }, { name: "New" }],
  });

  const book = await download(`/api/suites/${id}/export?format=xlsx`);
  expect((await send("/preview", { "a.xlsx": book }, { suiteId: id })).counts).toMatchObject({
    unchanged: 3,
    updated: 0,
    added: 0,
  });
});

async function edit(id, fields) {
  const { body, version } = await server.get(`/api/cases/${id}`);
  await server.put(`/api/cases/${id}`, { body: { ...body, ...fields }, version });
}

const sheetOf = (module, rows) => ({
  "a.csv": `ID,Module,Title,Steps\n${rows.map((row, at) => `${at + 1},${module},${row}`).join("\n")}`,
});

test("a file's renamed module keeps its cases though each has changed, and another file's namesakes are new", async () => {
  const sheet = (module, last) =>
    `Module,Title,Steps\n${module},Add,"Tap A\n${last}"\n${module},Drop,"Tap D\n${last}"`;
  const { id: suiteId, caseIds } = await send("", { "cart.csv": sheet("Cart", "Reload") });
  expect(await send("", { "cart.csv": sheet("Basket", "Go back") }, { suiteId })).toMatchObject({
    caseIds,
    added: 0,
  });
  expect(await send("", { "wishes.csv": sheet("Wishes", "Reload") }, { suiteId })).toMatchObject({
    added: 2,
  });
});

test("a sheet with a new row and a renamed module undoes nothing that was done in the browser", async () => {
  const rows = ["Pay,Tap Pya", "Search,Tap Search", "Old,Tap Old"];
  const { id: suiteId, caseIds } = await send("", sheetOf("Cart", rows));
  const [pay, search, old] = caseIds;
  const edits = { steps: ['Tap "Pay"'], tags: ["smoke"], data: [{ user: "ada" }], teardown: ["Go back"] };
  await edit(pay, edits);
  const bulk = (id, action) => server.post(`/api/suites/${suiteId}/cases/bulk`, { caseIds: [id], action });
  await bulk(search, { kind: "quarantine", quarantined: true });
  await bulk(old, { kind: "delete" });
  await server.post(`/api/suites/${suiteId}/cases`, { body: { name: "By hand", steps: ["Reload"] } });

  const second = sheetOf("Basket", rows.toSpliced(1, 0, "New,Tap New"));
  const fields = { suiteId, mode: "replace" };
  expect(await send("/preview", second, fields)).toMatchObject({
    counts: { updated: 2, added: 1, deleted: 1, missing: 0, conflict: 0 },
    cases: [{ kept: Object.keys(edits) }, {}, {}, {}],
  });
  expect((await send("", second, fields)).caseIds).toEqual([pay, expect.any(String), search, old]);
  const { items } = await server.get(`/api/suites/${suiteId}/cases`);
  expect(items.map(({ module, name, quarantined }) => [module, name, quarantined])).toEqual([
    ["Basket", "Pay", false],
    ["Basket", "New", false],
    ["Basket", "Search", true],
    ["", "By hand", false],
  ]);
  expect((await server.get(`/api/cases/${pay}`)).body).toEqual({ name: "Pay", module: "Basket", ...edits });

  // The export has the edits, and the team's own sheet still lacks them.
  await send("", { "a.xlsx": await download(`/api/suites/${suiteId}/export?format=xlsx`) }, { suiteId });
  await send("", second, { suiteId });
  expect((await server.get(`/api/cases/${pay}`)).body).toMatchObject(edits);
});

test("a conflict saves nothing until it is chosen, by a key that a later edit outdates", async () => {
  const { id: suiteId, caseIds } = await send("", sheetOf("Cart", ["A,Tap A", "B,Tap B"]));
  for (const id of caseIds) await edit(id, { steps: ["Reload"] });
  const second = sheetOf("Cart", ["A,Go back", "B,Go back", "C,Go back"]);
  const steps = async () => (await server.get(`/api/suites/${suiteId}`)).cases.flatMap((one) => one.steps);
  const { items } = (await send("/preview", second, { suiteId })).conflicts;
  expect(items).toMatchObject([
    {
      case: "A",
      field: "steps",
      base: ["Tap A"],
      file: ["Go back"],
      server: ["Reload"],
      by: expect.stringMatching(/./),
    },
    { case: "B" },
  ]);
  expect(await send("", second, { suiteId })).toMatchObject({
    status: 409,
    code: "conflict",
    details: items,
  });

  await edit(caseIds[1], { steps: ["Tap Later"] });
  const choices = JSON.stringify({ [items[0].key]: "file", [items[1].key]: "file" });
  expect(await send("", second, { suiteId, choices })).toMatchObject({
    status: 409,
    details: [{ case: "B" }],
  });
  expect(await steps()).toEqual(["Reload", "Tap Later"]);
  expect((await send("", second, { suiteId, choices, prefer: "server" })).overwritten).toMatchObject([
    { case: "A" },
  ]);
  expect(await send("", second, { suiteId })).toMatchObject({ status: 200, unchanged: 3 });
  expect(await steps()).toEqual(["Go back", "Tap Later", "Go back"]);
});

test("a suite from before bases were stored gets them from its history, and what is unsure is asked", async () => {
  const rows = ["A,Tap A", "B,Tap B", "Old,Tap Old"];
  const remove = (id, caseId) =>
    server.post(`/api/suites/${id}/cases/bulk`, { caseIds: [caseId], action: { kind: "delete" } });
  const { id: suiteId, caseIds } = await send("", sheetOf("Cart", rows), { columns: '{"ID":"id"}' });
  await server.db.setting.deleteMany({ where: { key: "columns:default" } });
  await edit(caseIds[0], { steps: ["Reload"] });
  await remove(suiteId, caseIds[2]);
  await server.post(`/api/suites/${suiteId}/cases`, {
    body: { name: "Mine", module: "Cart", steps: ["Reload"] },
  });
  const upload = (url, names) =>
    server.call("POST", "/api/suites?key=earlier", {
      url,
      cases: names.map((name) => ({ name, steps: [name] })),
    });
  const { body: keyed } = await upload("http://a.test", ["Stays", "Dropped", "Unsure"]);
  await upload("http://b.test", ["Stays", "Unsure", "New"]);
  await remove(keyed.id, keyed.caseIds[2]);

  const { sql } = migrations.find(({ name }) => name.endsWith("_import_bases"));
  const forget = 'UPDATE "TestCase" SET base = NULL; UPDATE "Suite" SET base = NULL;';
  await server.services.core.database.sql(forget + sql.replace(/^ALTER .*/gm, ""));

  const second = sheetOf("Cart", ["Mine,Go back", "A,Tap A", "B,Go back", "Old,Tap Old"]);
  expect(await send("/preview", second, { suiteId })).toMatchObject({
    conflicts: { items: [{ case: "Mine", field: "steps" }] },
    cases: [
      { change: "conflict" },
      { after: { name: "A", steps: ["Reload"] } },
      { after: { name: "B", steps: ["Go back"] } },
      { change: "deleted" },
    ],
  });
  const { body } = await upload("http://c.test", ["Stays", "Dropped", "Unsure"]);
  expect(body.details).toMatchObject([{ case: "Unsure", field: "case" }]);
});

test("cases that need attention are told of in the preview, and can be found afterwards", async () => {
  const sheet = {
    "a.csv": [
      "ID;Title;Steps;Expected",
      "T1;Open quote;点击“支付;Paid",
      "T2;Only taps;Go back;",
      "3;A whole goal;Buy soup and check the receipt;",
      "4;A shared flow;执行流程“支付”;",
    ].join("\n"),
  };
  expect((await send("/preview", sheet)).warnings).toMatchObject([
    { place: "T1", reason: expect.stringContaining("a quote is not closed") },
    { place: "T2", reason: expect.stringContaining("has no expectation") },
  ]);
  const { id, caseIds } = await send("", sheet);
  const { items } = await server.get(`/api/suites/${id}/cases/lints`);
  expect(items.map(({ caseId }) => caseId)).toEqual(caseIds.slice(0, 2));
});

test("an import that cannot be saved whole saves nothing", async () => {
  const { id } = await server.post("/api/suites", {
    cases: [
      { id: "T1", name: "A", steps: ["Go back"] },
      { id: "T2", name: "B", steps: ["Go back"] },
    ],
  });
  const before = await server.get(`/api/suites/${id}`);
  expect(
    await send("", { "a.csv": "ID,Title,Steps\nT3,C,Reload\nT1,B,Reload" }, { suiteId: id }),
  ).toMatchObject({ status: 409 });
  expect(await send("", { "a.csv": new Uint8Array([0xb7, 0xb5]) }, { suiteId: id })).toMatchObject({
    status: 400,
    code: "encoding",
  });
  expect(await server.get(`/api/suites/${id}`)).toEqual(before);
  expect((await server.call("POST", "/api/projects/default/imports", {})).body.message).toContain(
    "multipart form",
  );
  expect(
    (await server.get("/api/openapi.json")).paths["/api/projects/{id}/imports"].post.requestBody.content,
  ).toHaveProperty("multipart/form-data");
});

test("several files become one suite, and a marked case ends as an error in the exported results", async () => {
  const flow = (commands: string, button = "Add") =>
    `url: ${counterSuite(0).url}\nenv: { BUTTON: ${button} }\n---\n${commands}`;
  const { id } = await send("", {
    "adds.yaml": flow('- runFlow: shared/add.yaml\n- assertVisible: "Count: 1"'),
    "add.yaml": "url: x\n---\n- tapOn: ${BUTTON}",
    "scripted.yaml": flow("- runScript: a.js", "Other"),
    "steps.feature": 'Feature: F\n Scenario: Starts\n  Then "Count: 0" is shown',
  });
  const { leave } = await joinDevice(server, "counter", { device: counterDevice() });
  onTestFinished(leave);
  const run = await endOf(server, (await server.post("/api/runs", { suiteId: id, device: "counter" })).id);
  expect(run.cases).toMatchObject([
    { name: "adds", status: "passed" },
    { status: "error", reason: expect.stringContaining("runScript") },
    { status: "passed" },
  ]);

  expect(await server.get(`/api/runs/${run.id}/export?format=csv`)).toContain("adds,passed");
  const files = Object.entries(unzipSync(await download(`/api/runs/${run.id}/export?format=allure`)));
  const results = files
    .filter(([name]) => name.endsWith("-result.json"))
    .map(([, bytes]) => JSON.parse(Buffer.from(bytes).toString()));
  expect(results.map(({ status }) => status)).toEqual(["passed", "broken", "passed"]);
});

test("a form of very many files is refused before it is parsed", async () => {
  const files = Object.fromEntries(Array.from({ length: 1_100 }, (_, n) => [`${n}.csv`, ""]));
  expect(await send("/preview", files)).toMatchObject({
    status: 400,
    message: "An import may have 500 files. Send fewer at once.",
  });
});
