import { once } from "node:events";
import { verbatim } from "@tapproof/messages";
import { DeviceError, finalCloseCodes, wireLimits } from "@tapproof/protocol";
import { appiumStandIn, shop } from "@tapproof/testkit/devices/appium-stand-in";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { counterSuite, endOf, eventually, joinDevice, joinWith } from "@tapproof/testkit/server/devices";
import { startTestServer } from "@tapproof/testkit/server/harness";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";

const server = await startTestServer({ times: { beatMs: 100, reconnectMs: 300, answerMs: 1_500 } });
afterAll(() => server.stop());

const addSuite = async (suite) => (await server.post("/api/suites", suite)).id;
const start = async (request) => (await server.post("/api/runs", { timeoutSeconds: 0.05, ...request })).id;
const socketWith = (token) =>
  new WebSocket(`${server.url.replace("http", "ws")}/portal`, {
    headers: { Authorization: `Bearer ${token}` },
  });

async function counter(name, options = {}, pools = []) {
  const joined = await joinDevice(server, name, { device: counterDevice(options), pools });
  onTestFinished(joined.leave);
  return joined;
}

/** A device that speaks the protocol by hand. It is sound until its first action, which goes to `misbehave`. */
async function unruly(name, misbehave) {
  const { token } = await server.post("/api/devices", { name });
  const socket = socketWith(token);
  const app = counterDevice();
  const send = (message) => socket.send(JSON.stringify(message));
  socket.on("error", () => {});
  socket.on("message", async (data) => {
    const { type, id, op } = JSON.parse(data);
    if (type !== "request") return;
    if (op === "act") return misbehave(socket, id);
    const { frames, ...sighting } = await app.observe();
    const seen = op !== "check" && op !== "release";
    send({ type: "result", id, outcome: seen ? { kind: "seen", sighting, frames: {} } : { kind: "ok" } });
  });
  await once(socket, "open");
  const about = {
    name,
    kind: "android",
    model: "Model\0One",
    os: "Android 14",
    version: "1",
    actions: ["tap"],
  };
  send({ type: "hello", protocol: 1, bootId: "boot", deviceId: name, ...about });
  send({ type: "status", battery: { percent: 42, charging: true } });
  onTestFinished(() => socket.terminate());
  return { socket, token };
}

test("a token is stored hashed, a bad one gets 401, and revoking one ends its case and its link at once", async () => {
  const [refusal] = await once(socketWith("wrong"), "error");
  expect(refusal.message).toContain("401");

  let acting = false;
  const before = (op, signal) => {
    acting ||= op === "act";
    return acting && once(signal, "abort");
  };
  const { id, token, ended } = await counter("leaving", { before });
  expect(JSON.stringify(await server.db.device.findMany())).not.toContain(token);
  const runId = await start({ suiteId: await addSuite(counterSuite(2)), device: "leaving" });
  await eventually(() => expect(acting).toBe(true));
  expect(await server.get(`/api/devices/${id}`)).toMatchObject({ state: "busy", holder: "a run" });

  expect(await server.delete(`/api/devices/${id}/token`)).toMatchObject({ state: "revoked" });
  expect((await ended).message).toContain("revoked");
  const { cases } = await endOf(server, runId);
  expect(cases.map(({ status, reason }) => `${status} ${/revoked/.test(reason)}`)).toEqual([
    "error true",
    "error true",
  ]);
  expect((await once(socketWith(token), "error"))[0].message).toContain("401");
});

test("a device shows what it says of itself, and a new token replaces the old", async () => {
  const { socket } = await unruly("described", () => {});
  const { id } = await server.db.device.findUniqueOrThrow({ where: { name: "described" } });
  const facts = { state: "ready", model: "Model\uFFFDOne", os: "Android 14", battery: 42, charging: true };
  await eventually(async () => expect(await server.get(`/api/devices/${id}`)).toMatchObject(facts));
  const closed = once(socket, "close");
  await server.post(`/api/devices/${id}/token`);
  expect((await closed)[0]).toBe(finalCloseCodes.revoked);
  expect(await server.get(`/api/devices/${id}`)).toMatchObject({
    state: "offline",
    lastSeenAt: expect.any(String),
  });
  expect((await server.call("POST", "/api/devices", { name: "described" })).status).toBe(409);
});

test.each([
  [
    "junk",
    (socket, id) => socket.send(JSON.stringify({ type: "result", id, outcome: 7 })),
    "could not be read",
  ],
  ["too much", (socket) => socket.send("x".repeat(wireLimits.textBytes + 1)), "could not be read"],
  ["nothing", () => {}, "did not answer"],
  ["its last", (socket) => socket.terminate(), "lost its connection"],
])("a device that sends %s costs only its own case, as an error", async (name, misbehave, reason) => {
  await unruly(name, misbehave);
  await counter(`beside ${name}`);
  const suite = counterSuite(1);
  suite.cases[0].retry = "never";
  const suiteId = await addSuite(suite);
  const runs = await Promise.all([name, `beside ${name}`].map((device) => start({ suiteId, device })));
  const [bad, good] = await Promise.all(runs.map((id) => endOf(server, id)));
  expect(bad).toMatchObject({
    status: "error",
    cases: [{ attempts: 1, reason: expect.stringContaining(reason) }],
  });
  expect(good.status).toBe("passed");
});

test("a case whose device vanishes starts again on another of the pool, and is not flaky", async () => {
  const gone = await counter("vanishing", { before: (op) => op === "act" && gone.leave() }, ["relay"]);
  const id = await start({ suiteId: await addSuite(counterSuite(1)), pool: "relay" });
  await gone.ended;
  await counter("staying", {}, ["relay"]);
  expect((await endOf(server, id)).cases).toMatchObject([
    { status: "passed", flaky: false, device: "staying" },
  ]);
  expect((await server.get(`/api/runs/${id}/cases/0`)).history).toMatchObject([
    { device: "vanishing", status: "error", cutOff: true },
    { device: "staying", status: "passed" },
  ]);
});

test("a stall costs a server its leases only where another server could take them", async () => {
  const { core, fleet } = server.services;
  const lease = await fleet.leases.take("stalled", "a test");
  await server.db.server.updateMany({ data: { expiresAt: new Date(0) } });
  await eventually(async () =>
    expect((await server.db.server.findFirst()).expiresAt).not.toEqual(new Date(0)),
  );
  await eventually(() => expect(lease.signal.aborted).toBe(!core.database.embedded));
  await lease.release();
});

test("an unhealthy device gets no case, says why, and is used again once it is well", async () => {
  let locked = true;
  const check = async () => {
    if (locked) throw new DeviceError("unavailable", verbatim("The screen is locked. Unlock it."));
  };
  const { id, token } = await server.post("/api/devices", { name: "locked" });
  onTestFinished(joinWith(server.url, token, { ...counterDevice(), check }).leave);
  await eventually(async () => expect((await server.get(`/api/devices/${id}`)).state).toBe("unhealthy"));
  const suiteId = await addSuite(counterSuite(1));

  const starved = await endOf(server, await start({ suiteId, device: "locked", deviceWaitSeconds: 0.1 }));
  expect(starved.cases).toMatchObject([
    { status: "error", attempts: 0, reason: expect.stringContaining("Unlock it") },
  ]);
  locked = false;
  expect((await endOf(server, await start({ suiteId, device: "locked" }))).status).toBe("passed");
});

test("the server drives an Appium device within the allow-list, and gives its capabilities to nobody", async () => {
  const phone = await appiumStandIn();
  const connection = {
    url: phone.url.replace("//", "//ada:grid-key@"),
    capabilities: { platformName: "iOS", udid: "the-udid" },
  };
  const { text } = await server.get("/api/allow-list");
  onTestFinished(() => server.put("/api/allow-list", { text }));
  await server.put("/api/allow-list", { text: "127.0.0.1:1" });
  expect(await server.call("POST", "/api/devices/appium", { name: "iPhone", ...connection })).toMatchObject({
    status: 400,
    body: { code: "blocked" },
  });
  expect(phone.requests).toEqual([]);

  await server.put("/api/allow-list", { text: new URL(phone.url).host });
  const { id } = await server.post("/api/devices/appium", { name: "iPhone", ...connection });
  const path = `/api/devices/${id}`;
  const becomes = (facts) => eventually(async () => expect(await server.get(path)).toMatchObject(facts));
  await becomes({ state: "ready", appium: true, kind: "ios", os: "iOS 15" });
  const suiteId = await addSuite({ ...counterSuite(1), app: shop });
  expect(await endOf(server, await start({ suiteId, device: "iPhone", reset: "clear" }))).toMatchObject({
    status: "passed",
  });
  expect(JSON.stringify(phone.requests)).toMatch(/"appium:udid":"the-udid".*mobile: clearApp/);
  const kept = [
    await server.get("/api/devices"),
    await server.db.device.findMany(),
    await server.get("/api/audit"),
    server.log,
  ];
  expect(JSON.stringify(kept)).not.toMatch(/grid-key|the-udid/);

  await server.put(`${path}/appium`, {
    url: `${phone.url}/wd/hub`,
    capabilities: { platformName: "Android" },
  });
  await becomes({ state: "unhealthy", trouble: expect.stringContaining("Appium started no session") });
  expect(phone.open).toBe(false);
  await server.delete(path);
});

test("on a full disk a verdict stands and says that it has no replay, and a request says why it is refused", async () => {
  const full = new Error("ENOSPC: no space left on device, write");
  onTestFinished(() => vi.restoreAllMocks());
  await counter("pictured", { picture: () => Buffer.from([0xff, 0xd8, 0xff, 0xd9]) });
  const request = { suiteId: await addSuite(counterSuite(1)), device: "pictured" };
  const run = async () => (await endOf(server, await start(request))).cases[0];
  vi.spyOn(server.services.images.store, "write").mockRejectedValue(full);
  expect(await run()).toMatchObject({ status: "passed", warnings: [expect.stringContaining("is full")] });
  vi.spyOn(server.services.core.database, "sql").mockRejectedValue(full);
  await expect(server.get("/api/health")).rejects.toThrow(/503.*is full/);

  vi.restoreAllMocks();
  const { warnings, steps } = await run();
  expect([warnings, steps[0].frames.b]).toEqual([undefined, expect.stringContaining("/api/images/")]);
});
