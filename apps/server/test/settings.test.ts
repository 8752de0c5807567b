import { readFileSync } from "node:fs";
import { join } from "node:path";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { startProvider } from "@tapproof/testkit/models/index";
import { counterSuite, endOf, eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { makeStorage, startTestServer } from "@tapproof/testkit/server/harness";
import { addPerson, everythingKept, sensibly } from "@tapproof/testkit/server/people";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

const models = "/api/settings/models";
const pin = "secret-pin-4711";
let storage: Awaited<ReturnType<typeof makeStorage>>;
let server: Awaited<ReturnType<typeof startTestServer>>;
let standIn: Awaited<ReturnType<typeof startProvider>>;
let environments: string;
let agent: { provider: string; model: string; url: string };
let key: string;

beforeAll(async () => {
  storage = await makeStorage();
  standIn = await startProvider({ provider: "openai", answer: sensibly });
  agent = { provider: "openai", model: "gpt-4.1", url: standIn.url };
  key = standIn.env.OPENAI_API_KEY;
  server = await startTestServer({ storage, env: { ...standIn.env, TAPPROOF_LOG_LEVEL: "debug" } });
  environments = `/api/projects/${(await server.get("/api/projects")).items[0].id}/environments`;
});
afterAll(async () => {
  await Promise.all([server.stop(), standIn.close()]);
  await storage.remove();
});

const trials = async (body = {}) => (await server.post(`${models}/test`, body)).trials;

test("the server's variables apply until models are saved, and their key goes to no typed URL", async () => {
  expect(await server.get(`${models}/status`)).toMatchObject({
    source: "environment",
    model: "openai/gpt-4.1",
  });
  expect(await trials()).toMatchObject(
    ["agent", "verifier"].map((purpose) => ({ purpose, status: "ok", withImage: true })),
  );
  expect(standIn.requests.map(({ images, tools }) => images.length > 0 && tools.length > 0)).toEqual([
    true,
    true,
  ]);
  const [{ status, messages }] = await trials({ models: { agent } });
  expect([status, messages[0]]).toEqual([
    "fault",
    expect.stringMatching(/needs a key.*Set "Key" in Settings\.$/),
  ]);
});

test("a saved key is kept for its own address only, and a setting that cannot work is not saved", async () => {
  const saved = await server.put(models, { agent: { ...agent, key: ` ${key}\n` } });
  expect(saved).toMatchObject({ status: { source: "saved" }, agent: { ...agent, hasKey: true } });
  const { modelSettings } = server.services;
  const inUse = await modelSettings.models();
  expect(await modelSettings.models()).toBe(inUse);

  await server.put(models, { agent: { ...agent, options: "text-only" }, verifier: agent });
  expect(await modelSettings.models()).not.toBe(inUse);
  expect(await trials()).toMatchObject([
    { status: "ok", withImage: false },
    { status: "ok", withImage: true },
  ]);

  const elsewhere = await startProvider({ provider: "openai", answer: sensibly });
  onTestFinished(() => elsewhere.close());
  const moved = { ...agent, url: elsewhere.url };
  expect((await server.call("PUT", models, { agent: moved })).body.code).toBe("key-needed");
  expect((await server.call("POST", `${models}/test`, { models: { agent: moved } })).body.code).toBe(
    "key-needed",
  );
  expect(await trials({ models: { agent, verifier: moved } })).toMatchObject([
    { status: "ok" },
    { status: "fault" },
  ]);
  expect(elsewhere.requests).toEqual([]);

  const refused = async (change) =>
    (await server.call("PUT", models, { agent: { ...agent, key, ...change } })).body.message;
  expect(await refused({ url: "localhost:8000" })).toMatch(/^"URL" in Settings must start with http/);
  expect(await refused({ options: "fast" })).toMatch(/^"Options" in Settings/);
  expect(await refused({ provider: "opnai" })).toContain("Did you mean openai?");
  expect((await server.get(models)).agent.options).toBe("text-only");
});

test("an environment keeps, replaces and drops secrets, and refuses a stale or unusable change", async () => {
  const made = await server.post(environments, {
    name: "Scratch",
    variables: { 用户: "buyer" },
    secrets: { a: "1", b: "2", c: "3" },
  });
  const put = (body) =>
    server.call("PUT", `${environments}/${made.id}`, { name: "Scratch", version: 1, ...body });
  const mistakes = [
    { secrets: { constructor: null } },
    { variables: { "a}": "" } },
    { variables: { a: "" }, secrets: { a: null } },
    { url: "staging" },
    { app: "Shop" },
  ];
  for (const mistake of mistakes) expect((await put(mistake)).status, JSON.stringify(mistake)).toBe(400);
  const both = await Promise.all([1, 2].map(() => put({ secrets: { a: null, b: "two" } })));
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  const projectId = environments.split("/")[3];
  const { environments: service } = server.services;
  expect(await service.resolve(projectId, made.id)).toEqual({
    variables: { a: "1", b: "two" },
    secrets: ["a", "b"],
  });
  await expect(service.resolve("another", made.id)).rejects.toThrow("no such environment");
  await server.delete(`${environments}/${made.id}`);
});

test("a variable named as a password is a secret, also one that was stored in the clear", async () => {
  const { core, environments: service } = server.services;
  const url = "https://ada:in-the-url@shop.example/";
  const made = await server.post(environments, {
    name: "Plain",
    url,
    variables: { user: "ada", token: "given-now" },
  });
  await core.db.environment.update({
    where: { id: made.id },
    data: { variables: { user: "ada", password: "from-before" } },
  });
  const viewer = await addPerson(server, "viewer");
  expect((await viewer.get(environments)).items).toMatchObject([
    { url: "https://ada:••••@shop.example/", variables: { user: "ada" }, secrets: ["password", "token"] },
  ]);
  expect(JSON.stringify([made, await server.get(environments)])).not.toMatch(/given-now|from-before/);
  const valuesOf = async () => (await service.resolve(environments.split("/")[3], made.id)).variables;
  const values = { user: "ada", password: "from-before", token: "given-now" };
  expect(await valuesOf()).toEqual(values);
  await service.sealPlainSecrets();
  expect(await valuesOf()).toEqual(values);
  expect(await everythingKept(server)).not.toMatch(/given-now|from-before/);

  const same = {
    name: "Plain",
    version: 1,
    variables: { user: "ada" },
    secrets: { password: null, token: null },
  };
  expect((await server.call("PUT", `${environments}/${made.id}`, same)).status).toBe(200);
  expect(await valuesOf()).toEqual(values);
  expect(await everythingKept(server)).not.toMatch(/given-now|from-before/);
  await server.delete(`${environments}/${made.id}`);
});

test("a viewer reads a suite, its cases and its schedule without their secrets, and a tester reads them whole", async () => {
  const suite = await server.post("/api/suites", {
    url: "https://ada:hidden-1@shop.example/?token=${token}",
    secrets: ["card"],
    variables: { user: "ada", password: "hidden-2", card: "hidden-3", token: "hidden-4" },
    accounts: { buyer: [{ user: "bo", password: "hidden-5" }] },
    cases: [{ name: "Pay", data: [{ card: "hidden-6", size: "XL" }], steps: ['Tap "${size}"'] }],
  });
  const { settings, version } = await server.get(`/api/suites/${suite.id}/settings`);
  await server.put(`/api/suites/${suite.id}/settings`, { name: "Renamed", settings, version });
  const schedules = environments.replace("environments", "schedules");
  const request = { suiteId: suite.id, url: "http://localhost:1/?api_key=hidden-7" };
  const schedule = await server.post(schedules, {
    name: "Late",
    cron: "0 3 1 1 *",
    timeZone: "UTC",
    request,
  });
  const paths = [
    ...["", "/settings", "/settings/history", "/export?format=yaml", "/export?format=csv"].map(
      (rest) => `/api/suites/${suite.id}${rest}`,
    ),
    ...["", "/history"].map((rest) => `/api/cases/${suite.caseIds[0]}${rest}`),
    ...[environments.replace("environments", "suites"), schedules, `/api/schedules/${schedule.id}`],
  ];
  const [viewer, tester] = [await addPerson(server, "viewer"), await addPerson(server, "tester")];
  for (const path of paths) {
    const read = async ({ token }) =>
      (await fetch(server.url + path, { headers: { Authorization: `Bearer ${token}` } })).text();
    expect(await read(tester), path).toContain("hidden-");
    expect(await read(viewer), path).toContain("••••");
    expect(await read(viewer), path).not.toContain("hidden-");
  }
  expect(await viewer.get(paths[0])).toMatchObject({
    url: "https://ada:••••@shop.example/?token=${token}",
    variables: { user: "ada" },
    cases: [{ data: [{ size: "XL" }] }],
  });
  await server.delete(`/api/schedules/${schedule.id}`);
});

test("a run's address is opened whole, shown masked, and whole again when the run is repeated", async () => {
  const suite = await server.post("/api/suites", counterSuite(1));
  const [counter, opened] = [counterDevice(), []];
  const reset = counter.reset.bind(counter);
  counter.reset = (app, signal) => {
    opened.push(app);
    return reset(app, signal);
  };
  const device = await joinDevice(server, "Linked", { device: counter });
  onTestFinished(device.leave);
  const url = "https://shop.example/?as=Bbb2%20p@ss/w0rd&token=t0ken-value";
  const request = { suiteId: suite.id, device: "Linked", variables: { password: "Bbb2 p@ss/w0rd" } };
  const first = await endOf(server, (await server.post("/api/runs", { ...request, url })).id);
  const { request: shown } = await server.get(`/api/runs/${first.id}`);
  expect(shown.url).toBe("https://shop.example/?as=${password}&token=••••");
  await endOf(server, (await server.post("/api/runs", { ...request, url: shown.url })).id);
  const byName = "https://shop.example/?p=${password}";
  await endOf(
    server,
    (await server.post("/api/runs", { ...request, variables: {}, variablesFrom: first.id, url: byName })).id,
  );
  expect(opened).toEqual([url, url, "https://shop.example/?p=Bbb2%20p@ss/w0rd"]);
  expect(await everythingKept(server)).not.toMatch(/w0rd|t0ken-value/);
});

test("no secret is in any answer, log line or table after a run that uses it", async () => {
  const staging = await server.post(environments, { name: "Staging", secrets: { pin } });
  const steps = [{ expect: `"Count: \${pin}" is shown` }];
  const suite = await server.post("/api/suites", { ...counterSuite(0), cases: [{ name: "Uses it", steps }] });
  const device = await joinDevice(server, "First", { device: counterDevice() });
  onTestFinished(device.leave);
  const run = await server.post("/api/runs", {
    suiteId: suite.id,
    device: "First",
    environmentId: staging.id,
    timeoutSeconds: 1,
  });
  const ended = await endOf(server, run.id);
  expect(ended.status).toBe("failed");
  const answers = await Promise.all([models, environments, "/api/audit"].map((path) => server.get(path)));
  const everything = JSON.stringify([staging, ended, answers]) + (await everythingKept(server));
  expect(everything).toContain("Staging");
  expect([pin, key, device.token].filter((secret) => everything.includes(secret))).toEqual([]);
});

test("a server with another key says so, runs what needs no secret, and loses nothing", async () => {
  const restart = async (TAPPROOF_SECRET_KEY) => {
    await server.stop();
    server = await startTestServer({ storage, env: { TAPPROOF_SECRET_KEY } });
  };
  await restart("another key altogether");
  const remedy = "Set TAPPROOF_SECRET_KEY, on every server";
  expect(server.log.join()).toContain(remedy);
  expect((await server.get(`${models}/status`)).problem).toContain(remedy);
  const [staging] = (await server.get(environments)).items;
  const change = (version, secrets) =>
    server.call("PUT", `${environments}/${staging.id}`, { name: "Staging", version, secrets });
  expect((await change(1, { pin: "new" })).body.code).toBe("wrong-key");
  expect((await change(1, { pin: null })).status).toBe(200);

  const suite = await server.post("/api/suites", counterSuite(1));
  const device = await joinDevice(server, "Second", { device: counterDevice() });
  const request = { suiteId: suite.id, device: "Second" };
  expect((await endOf(server, (await server.post("/api/runs", request)).id)).status).toBe("passed");
  const { body } = await server.call("POST", "/api/runs", { ...request, environmentId: staging.id });
  expect(body.message).toMatch(/^The secret "pin" of the environment "Staging" was sealed with another/);
  await device.leave();

  await server.post("/api/settings/secret-key/adopt");
  await eventually(async () => expect(await server.get("/api/settings/secret-key")).toEqual({}));
  expect((await server.call("POST", environments, { name: "Afresh", secrets: { pin } })).status).toBe(200);

  await restart(`${readFileSync(join(storage.dataDir, "secret.key"), "utf8")}\r\n`);
  const resolved = await server.services.environments.resolve(environments.split("/")[3], staging.id);
  expect(resolved.variables).toEqual({ pin });
  expect(await trials()).toMatchObject([{ status: "ok" }, { status: "ok" }]);
});
