import { endOf } from "@tapproof/testkit/server/devices";
import { adminToken, startTestServer } from "@tapproof/testkit/server/harness";
import { startTill } from "@tapproof/testkit/server/till";
import { afterAll, expect, test } from "vitest";
import { deleteUnusedImages } from "../src/retention/unused-images.ts";

const till = await startTill();
const server = await startTestServer({ env: till.provider.env });
afterAll(async () => {
  await server.stop();
  await till.close();
});

const vias = ({ cases }) => cases.flatMap(({ steps }) => steps.map(({ via }) => via)).join();

async function inNewProject(name, ...cases) {
  const project = `/api/projects/${(await server.post("/api/projects", { name })).id}`;
  const upload = (...given) =>
    server.post(`/api/suites?key=till&projectId=${project.split("/").at(-1)}`, {
      url: till.url,
      cases: given,
    });
  const { id: suiteId, caseIds } = await upload(...cases);
  return {
    ...{ project, upload, suiteId, caseId: caseIds[0] },
    reviews: async (query = "") => (await server.get(`${project}/reviews?${query}`)).items,
    decide: (decision, ...ids) => server.call("POST", `${project}/reviews/decide`, { ids, decision }),
    run: async (request = {}) =>
      endOf(server, (await server.post("/api/runs", { suiteId, timeoutSeconds: 0.5, ...request })).id),
  };
}

test("a second run calls no model after a new upload, and a heal is strict's failure until it is accepted", async () => {
  const testCase = { id: "T-1", name: "Pays", steps: till.steps };
  const { project, upload, suiteId, caseId, run, reviews, decide } = await inNewProject("Till", testCase);
  await server.post(`${project}/memory`, { kind: "note", app: "127.0.0.1", text: "The button is last" });
  await server.post(`${project}/memory`, { kind: "note", app: "com.other", text: "About another app" });
  expect(vias(await run())).toBe("model,model");
  const asked = till.provider.requests.map(({ text }) => text).join();
  expect([asked.includes("The button is last"), asked.includes("About another app")]).toEqual([true, false]);

  till.modelIsUp = false;
  await upload({ ...testCase, name: "Renamed", steps: [{ expect: '"Cart" is shown' }, ...till.steps] });
  const second = await run();
  expect([second.status, second.modelCalls, vias(second)]).toEqual(["passed", 0, "literal,replay,replay"]);
  const session = await server.post("/api/live", { suiteId });
  const tried = await server.post(`/api/live/${session.id}/run`, { case: { steps: till.steps }, caseId });
  expect(tried.steps.map(({ result }) => result.via)).toEqual(["replay", "replay"]);
  await server.delete(`/api/live/${session.id}`);

  Object.assign(till, { modelIsUp: true, button: "Buy" });
  const strict = await run({ strict: true });
  expect([strict.status, vias(strict)]).toEqual(["failed", "literal,healed,replay"]);
  expect(await server.get(`/api/runs/${strict.id}/replay`)).toEqual({ healed: 1, irreducible: 0 });
  const [heal] = await reviews("kind=heal");
  expect(heal).toMatchObject({ before: ['Tap "Pay"'], after: ['Tap "Buy"'], run: { id: strict.id } });
  expect(heal.shots.old.frame.file).not.toBe(heal.shots.new.frame.file);

  await server.db.run.deleteMany();
  await server.db.image.updateMany({ data: { usedAt: new Date(0) } });
  const { core, images } = server.services;
  expect(await deleteUnusedImages(core, images, new Date(), async () => {})).toBeGreaterThan(0);
  expect(await reviews("kind=heal")).toEqual([{ ...heal, run: null }]);
  expect((await server.call("GET", `/api/images/${heal.shots.old.frame.file}`)).status).toBe(200);

  expect([(await decide("accept", heal.id)).status, (await decide("reject", heal.id)).status]).toEqual([
    200, 409,
  ]);
  till.modelIsUp = false;
  expect((await run({ strict: true, record: "read-only" })).status).toBe("passed");
  expect((await run({ record: "off" })).status).toBe("error");
}, 90_000);

test("data rows on two browsers each keep their take, with no secret in it, and an import keeps them all", async () => {
  const secret = "k3y-0f-the-t1ll";
  Object.assign(till, { modelIsUp: true, button: `Pay with ${secret}` });
  const data = [{ who: "a guest" }, { who: "a member" }];
  const testCase = { id: "T-2", name: "Pays", data, steps: ["Settle up as ${who}"] };
  const { project, suiteId, caseId, run } = await inNewProject("Rows", testCase);
  const environment = await server.post(`${project}/environments`, {
    name: "Lab",
    secrets: { till: secret },
  });
  const request = { environmentId: environment.id, browsers: 2 };
  expect(vias(await run(request))).toBe("model,model");
  till.modelIsUp = false;
  expect(vias(await run(request))).toBe("replay,replay");
  const recorded = await stored(caseId);
  expect(JSON.stringify(recorded)).toContain("${till}");
  expect(JSON.stringify(recorded)).not.toContain(secret);

  const body = new FormData();
  body.append("file", new File(["ID,Name,Steps\nT-2,Imported,Settle up as ${who}"], "cases.csv"));
  body.append("suiteId", suiteId);
  const headers = { Authorization: `Bearer ${adminToken}` };
  await fetch(`${server.url}${project}/imports`, { method: "POST", headers, body });
  expect((await server.get(`/api/cases/${caseId}`)).body.name).toBe("Imported");
  const { recordings } = await server.get(`/api/cases/${caseId}/recordings`);
  expect(recordings).toMatchObject([{ steps: [{ takes: 2 }] }]);
}, 60_000);

const steps = ["Raise it to ${n}", { expect: "It is raised" }];
const raising = (n, key = "enter") => ({ values: { n }, actions: [{ do: "key", key }] });
const recordingOf = (takes, check = '"Raised" is shown') => ({
  formatVersion: 1,
  suite: "Suite",
  case: "Raises",
  steps: [
    { step: steps[0], kind: "action", takes },
    { step: steps[1].expect, kind: "expectation", takes: [{ checks: [check] }] },
  ],
});
const open = (caseId, device = "browser", mode = "read-write") =>
  server.services.recordings.open({ caseId, device }, { mode });
const stored = async (caseId, device = undefined) => (await (await open(caseId, device)).load())?.steps;

test("runs that end at once, a phone, and a decision made meanwhile each keep their part", async () => {
  const { caseId, reviews, decide } = await inNewProject("Races", { name: "Raises", steps });
  const rows = await Promise.all(["1", "2", "3", "4"].map(async (n) => ({ n, store: await open(caseId) })));
  await Promise.all(rows.map(({ n, store }) => store.save(recordingOf([raising(n)]))));
  await (await open(caseId, "phone")).save(recordingOf([raising("1", "back")]));
  expect((await stored(caseId))[0].takes.map(({ values }) => values.n).sort()).toEqual(["1", "2", "3", "4"]);
  expect((await stored(caseId, "phone"))[0].takes).toEqual([raising("1", "back")]);
  const [checks, onPhone, ...more] = await reviews();
  expect([checks.device, onPhone.device, more]).toEqual(["browser", "phone", []]);

  const [same, other, again] = [
    await open(caseId),
    await open(caseId),
    await open(caseId, "browser", "again"),
  ];
  const { takes } = (await stored(caseId))[0];
  await decide("reject", checks.id);
  await same.save(recordingOf([...takes, raising("5")]));
  await other.save(recordingOf(takes, '"Up" is shown'));
  expect(await stored(caseId)).toMatchObject([
    { takes: { length: 5 } },
    { takes: [{ irreducible: expect.stringContaining("rejected") }] },
  ]);
  expect(await reviews()).toEqual([onPhone]);
  await again.save(recordingOf(takes, '"Up" is shown'));
  expect((await reviews())[1].after).toEqual(['"Up" is shown']);
});

test("steps in a shared flow, or on a named phone, keep their recordings, and follow edits of the flow", async () => {
  const { project, upload, caseId, reviews } = await inNewProject("Flows", { name: "Raises", steps });
  const share = (version, inFlow) =>
    server.put(`${project}/flows`, { version, flows: [{ name: "Raise", steps: inFlow }] });
  const listed = async () => (await server.get(`/api/cases/${caseId}/recordings`)).recordings[0].steps;
  await share(0, steps);
  await upload({ name: "Raises", steps: ['Run flow "Raise"', "Lower it"] });
  await (await open(caseId)).save(recordingOf([raising("1")]));
  expect((await listed()).map(({ text, takes, place, flow }) => [text, takes, flow ?? place.at])).toEqual([
    [steps[0], 1, "Raise"],
    [steps[1].expect, 1, "Raise"],
    ["Lower it", 0, 1],
  ]);
  expect(await reviews()).toHaveLength(1);
  await share(1, [steps[0]]);
  expect(await reviews()).toEqual([]);

  await upload({ name: "Raises", devices: ["A", "B"], steps: [`On B, ${steps[0]}`] });
  await (await open(caseId)).save(recordingOf([raising("1"), raising("2")]));
  expect((await listed()).map(({ takes, place, phone }) => [takes, place, phone])).toEqual([
    [2, undefined, "B"],
  ]);
});

test("an edit withdraws only its step's review, and a deleted case comes back with its recording", async () => {
  const [testCase, spare] = [
    { name: "Raises", steps },
    { name: "Spare", steps },
  ];
  const { project, upload, suiteId, caseId, reviews } = await inNewProject("Edits", testCase, spare);
  const late = await open(caseId);
  await (await open(caseId)).save(recordingOf([raising("1")]));
  const [checks] = await reviews();
  await upload({ ...testCase, steps: ["Go back", ...steps] }, spare);
  expect(await reviews()).toEqual([checks]);
  await upload({ ...testCase, steps: steps.with(1, { expect: "It is up" }) }, spare);
  expect(await server.get(`${project}/reviews/count`)).toEqual({ heal: 0, checks: 0 });
  const { recordings } = await server.get(`/api/cases/${caseId}/recordings`);
  expect(recordings[0].steps.map(({ takes }) => takes)).toEqual([1, 0]);

  const [spareId] = (await upload(spare)).caseIds;
  await late.save(recordingOf([raising("2")]));
  expect([(await stored(caseId))[0].takes, await reviews()]).toEqual([[raising("1")], []]);
  await upload(testCase, spare);
  expect(await reviews()).toMatchObject([{ caseId, after: checks.after }]);
  await (await open(spareId)).save(recordingOf([raising("1")]));
  const { id } = await server.post(`${project}/memory`, { kind: "note", text: "A note" });
  await server.delete(`/api/suites/${suiteId}`);
  expect([(await stored(spareId)).length, await reviews()]).toEqual([2, []]);
  await server.delete(project);
  expect([await server.db.memoryEntry.count({ where: { id } }), await stored(caseId)]).toEqual([
    0,
    undefined,
  ]);
});

test("a damaged recording is reported and made anew, and a later version's is left alone", async () => {
  const { caseId } = await inNewProject("Damage", { name: "Raises", steps });
  const put = (body) => server.db.recording.updateMany({ where: { caseId }, data: { body } });
  const save = async () => (await open(caseId)).save(recordingOf([raising("1")]));
  await save();
  await put({ formatVersion: 1 });
  expect((await server.get(`/api/cases/${caseId}/recordings`)).recordings[0].trouble).toContain("suite");
  await save();
  expect(await stored(caseId)).toHaveLength(2);
  await put({ formatVersion: 99 });
  await expect(save()).rejects.toThrow("later Tapproof");
});

test("old lessons make room for new ones, unless a person has edited them, and a stale edit is refused", async () => {
  const { project } = await inNewProject("Memory", { name: "Raises", steps });
  const memory = server.services.memory.of(project.split("/").at(-1));
  const lesson = (n) => ({ kind: "lesson", app: "com.shop", activity: "Cart", text: `Lesson ${n}` });
  await Promise.all([
    memory.learn([lesson(0)]),
    memory.learn([lesson(0), { ...lesson("\0"), activity: "Home" }]),
  ]);
  const [{ id }, ...others] = (await server.get(`${project}/memory`)).items;
  expect(others).toMatchObject([{ activity: "Home" }]);
  const edit = (path) => server.call("PUT", `${path}/memory/${id}`, { ...lesson("kept"), version: 1 });
  const answers = [await edit("/api/projects/default"), await edit(project), await edit(project)];
  expect(answers.map(({ status }) => status)).toEqual([404, 200, 409]);
  await memory.learn(Array.from({ length: 12 }, (_, n) => lesson(n + 1)));
  const { items } = await server.get(`${project}/memory?search=cart`);
  expect(items.map(({ text }) => text.slice(7)).join()).toBe("kept,3,4,5,6,7,8,9,10,11,12");
});
