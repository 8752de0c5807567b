import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { isPaintedOver } from "@tapproof/testkit/painted-over";
import { counterSuite, endOf, eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { makeStorage, postgresUrl, startTestServer } from "@tapproof/testkit/server/harness";
import { addPerson } from "@tapproof/testkit/server/people";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

const secret = "s3cret-licence";
const page = `<!doctype html><meta name="viewport" content="width=device-width">
<p><input placeholder="Licence"><p><input type="password" placeholder="Password">
<p><button onclick="offer.showModal()">Start</button>
<dialog id="offer"><p>Special offer</p><button onclick="offer.close()">Close</button></dialog>
<p><span>Total</span> <b id="total" style="display:block">1</b></p>
<p><button onclick="total.textContent++">Add</button>
<p><button onclick="setTimeout(() => { document.body.append(Object.assign(document.createElement('h1'), { textContent: 'Later' })) }, 700)">Soon</button>`;
const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(page));

let server: Awaited<ReturnType<typeof startTestServer>>;
let url: string;
beforeAll(async () => {
  await new Promise((resolve) => site.listen(0, "127.0.0.1", resolve));
  url = `http://127.0.0.1:${site.address().port}/`;
  server = await startTestServer({ times: { beatMs: 200 } });
});
afterAll(async () => {
  await server.stop();
  site.close();
});

async function start(client, body) {
  const path = `/api/live/${(await client.post("/api/live", body)).id}`;
  const view = () => client.get(`${path}/view`);
  return {
    path,
    view,
    async on(name, kind, rest = {}) {
      const { ref } = (await view()).screen.nodes.find(({ text, hint }) => (text ?? hint) === name);
      return client.post(`${path}/gestures`, { gesture: { kind, ref, ...rest } });
    },
    run: (steps, range) => client.post(`${path}/run`, { case: { steps }, ...range }),
  };
}

async function joinCounter(to, name, options = {}) {
  const joined = await joinDevice(to, name, { device: counterDevice(options) });
  onTestFinished(joined.leave);
  return { ...joined, state: async () => (await to.get(`/api/devices/${joined.id}`)).state };
}

const textsOf = ({ screen }) => screen.nodes.map(({ text }) => text);

test("a draft runs with its suite's set-up, interrupts and secrets, and single steps go on from there", async () => {
  const suite = await server.post("/api/suites", {
    suite: "Live",
    url,
    setup: ['Tap "Start"'],
    interrupts: [{ when: '"Special offer" is shown', do: ['Tap "Close"'] }],
    cases: [{ name: "Any", steps: ["Go back"] }],
  });
  const [project] = (await server.get("/api/projects")).items;
  const environment = await server.post(`/api/projects/${project.id}/environments`, {
    name: "Staging",
    secrets: { licence: secret },
  });
  const live = await start(server, { suiteId: suite.id, environmentId: environment.id });
  await eventually(async () => expect((await live.view()).picture).toMatch(/^\/9j\//));

  const steps = [
    'Remember the number next to "Total" as n',
    'Tap "Add"',
    'The number next to "Total" is ${n} + 1',
    { expect: '"Add" is shown' },
    'Type "${licence}" into "Licence"',
  ];
  const first = await live.run(steps, { upTo: 1 });
  expect(first.steps.map(({ phase, index, result }) => [phase, index, result.status])).toEqual([
    ["setup", 0, "passed"],
    ["steps", 0, "passed"],
    ["steps", 1, "passed"],
  ]);
  expect(first.steps[1].result.notes.join()).toContain("Dealt with an interrupt");
  expect(await live.run(steps, { only: 2 })).toMatchObject({
    status: "passed",
    steps: [{ index: 2, result: { kind: "expectation" } }],
  });
  expect((await live.run(steps, { only: 3 })).steps[0].result.heldBefore).toBe(true);

  const typed = await live.run(steps, { only: 4 });
  const password = await live.on("Password", "type", { text: "hunter2" });
  expect(password).toEqual({ step: 'Type "${password}" into "Password"', newVariable: "password" });
  const view = await live.view();
  const { bounds } = view.screen.nodes.find(({ hint }) => hint === "Licence");
  await eventually(async () => {
    const { picture } = await live.view();
    expect(await isPaintedOver(Buffer.from(picture, "base64"), bounds)).toBe(true);
  });
  expect(view.screen.nodes.find(({ hint }) => hint === "Licence").value).toBe("${licence}");
  expect(JSON.stringify([typed, view, server.log])).not.toMatch(new RegExp(`${secret}|hunter2`));
  expect((await live.run([password.step])).status).toBe("passed");

  await live.on("Soon", "tap");
  await eventually(async () => expect(textsOf(await live.view())).toContain("Later"));

  const local = await server.call("POST", `${live.path}/gestures`, {
    gesture: { kind: "open", target: "file:///tapproof-none" },
  });
  expect(local.status).toBe(409);
  expect((await live.run(['Open "file:///tapproof-none"'], { only: 0 })).reason).toBe(local.body.message);
  await server.delete(live.path);
});

test("bad input is refused with its cause, and takes no device", async () => {
  const device = await joinCounter(server, "Spare");
  const refusal = async (path, body) => {
    const { status, body: answer } = await server.call("POST", path, body);
    return `${status} ${answer.message}`;
  };
  expect(await refusal("/api/live", { device: "Nobody's" })).toMatch(/^404 No device is named/);
  expect(await refusal("/api/live", { device: "Spare", url: "shop" })).toMatch(
    /^400 "shop" is not a web address/,
  );
  expect(await refusal("/api/live", { device: "Spare", suiteId: "gone" })).toMatch(
    /^404 There is no such suite/,
  );
  expect(await device.state()).toBe("ready");

  const live = await start(server, { device: "Spare" });
  expect(await refusal(`${live.path}/gestures`, { gesture: { kind: "reload" } })).toMatch(
    /^409 No app is open/,
  );
  await server.post(`${live.path}/restart`, { target: "localhost:1" });
  expect(await refusal(`${live.path}/gestures`, { gesture: { kind: "tap", ref: 99 } })).toMatch(
    /^409 .* no longer on the screen/,
  );
  expect(await refusal(`${live.path}/run`, { case: { steps: ["Go back"] }, only: 1 })).toMatch(
    /^400 The case has no step 1/,
  );
  await server.delete(live.path);
});

test("a session has its device to itself, obeys only its owner or an admin, and gives way to a waiting run", async () => {
  const device = await joinCounter(server, "Shared");
  const [owner, other] = [await addPerson(server, "tester"), await addPerson(server, "tester")];
  const live = await start(owner, { device: "Shared", url });
  expect((await other.call("POST", "/api/live", { device: "Shared", url })).body.code).toBe("busy");
  for (const [method, path, body] of [
    ["GET", "/view"],
    ["POST", "/gestures", { gesture: { kind: "reload" } }],
    ["POST", "/restart", {}],
    ["DELETE", ""],
  ])
    expect((await other.call(method, live.path + path, body)).status).toBe(403);
  expect((await other.get("/api/live")).items).toEqual([]);

  const suite = await server.post("/api/suites", counterSuite(1));
  const run = await server.post("/api/runs", { suiteId: suite.id, device: "Shared" });
  expect(await live.on("Add", "tap")).toEqual({ step: 'Tap "Add"' });
  expect(await live.on("Count: 1", "check")).toEqual({ step: { expect: '"Count: 1" is shown' } });

  await live.run([{ expect: '"Never" is shown' }], { only: 0, wait: false });
  expect((await owner.call("POST", `${live.path}/restart`, {})).body.code).toBe("busy");
  await owner.delete(`${live.path}/run`);
  await eventually(async () =>
    expect((await live.view()).run).toMatchObject({ status: "error", reason: "The run was stopped." }),
  );
  expect([await device.state(), (await server.get(`/api/runs/${run.id}`)).status]).toEqual([
    "busy",
    "queued",
  ]);

  await server.delete(live.path);
  expect((await owner.call("GET", `${live.path}/view`)).body).toMatchObject({
    code: "ended",
    message: expect.stringContaining("ended the session"),
  });
  expect((await endOf(server, run.id)).status).toBe("passed");
});

test("a phone with no app named is shown as it is, and can then be sent to a package", async () => {
  const done = [];
  const device = counterDevice({ before: (op) => done.push(op) });
  onTestFinished((await joinDevice(server, "Phone", { device, identity: { kind: "android" } })).leave);
  const live = await start(server, { device: "Phone" });
  expect([textsOf(await live.view()), done]).toEqual([["Count: 0", "Add"], []]);
  expect((await live.run(['Tap "Add"'], { only: 0 })).status).toBe("passed");
  expect((await live.run(['Tap "Add"'], { upTo: 0 })).reason).toMatch(/^Nothing says which app/);
  await server.post(`${live.path}/restart`, { target: "com.example.shop" });
  expect((await live.run(['Tap "Add"'], { upTo: 0 })).status).toBe("passed");
  expect(done).toEqual(["act", "reset", "reset", "act"]);
  await server.delete(live.path);
});

test("revoking its device ends a session, and so does leaving it idle or unwatched", async () => {
  const { times } = server.services.core;
  const usual = { ...times };
  onTestFinished(() => void Object.assign(times, usual));
  const device = await joinCounter(server, "Left");
  const endings = [
    [/Nobody was watching/, { liveUnwatchedMs: 1 }],
    [/Nothing was done/, { liveIdleMs: 1 }],
  ];
  for (const [reason, short] of endings) {
    Object.assign(times, short);
    const live = await start(server, { device: "Left", url });
    await server.call("GET", `${live.path}/view?after=0`);
    await eventually(async () => expect((await server.call("GET", live.path)).body.message).toMatch(reason));
    expect(await device.state()).toBe("ready");
    Object.assign(times, usual);
  }
  const live = await start(server, { device: "Left", url });
  const watching = server.call("GET", `${live.path}/view?after=${(await live.view()).version}`);
  await server.delete(`/api/devices/${device.id}/token`);
  expect(await watching).toMatchObject({ status: 410, body: { message: expect.stringMatching(/revoked/) } });
});

test("anybody may fetch the APK once there is one, and a server on loopback says so", async () => {
  const apk = join(server.storage.dataDir, "portal.apk");
  server.services.core.options.env.TAPPROOF_APK = apk;
  expect(await server.get("/api/pairing")).toEqual({ urls: [server.url], loopbackOnly: true, apk: false });
  expect((await (await fetch(`${server.url}/api/portal.apk`)).json()).message).toContain("./start.sh apk");
  await writeFile(apk, "PK");
  const answer = await fetch(`${server.url}/api/portal.apk`);
  expect([answer.headers.get("Content-Type"), await answer.text()]).toEqual([
    "application/vnd.android.package-archive",
    "PK",
  ]);
});

/** Answers with the means to start another, once a live session has taken the device. */
async function exploreCounter(near, far, name) {
  await joinCounter(far, name);
  const start = () =>
    near.call("POST", "/api/projects/default/explorations", { device: name, url, writes: true });
  const { body } = await start();
  const path = `/api/explorations/${body.id}`;
  await eventually(async () => expect((await near.get(path)).status).toBe("nothing-found"));
  const { result } = await near.get(path);
  expect(result).toMatchObject({ ended: "done", screens: [{ title: "Count: 0" }] });
  expect((await near.post("/api/live", { device: name, url })).device).toBe(name);
  return start;
}

test("an exploration gives its device back, is refused a busy one, and ends if its server has gone", async () => {
  const start = await exploreCounter(server, server, "Explored");
  expect(await start()).toMatchObject({ status: 409, body: { code: "busy" } });
  expect((await server.get("/api/projects/default/explorations")).items).toHaveLength(1);

  const { id } = await server.db.exploration.findFirst();
  await server.db.exploration.update({ where: { id }, data: { status: "running", serverId: "gone" } });
  await eventually(async () => expect((await server.get(`/api/explorations/${id}`)).status).toBe("error"));
});

test("an exploration that is stopped keeps its map, and is deleted when runs of its age are", async () => {
  let taps = 0;
  const before = (op, signal) =>
    op === "act" && ++taps > 0 && once(signal, "abort").then(() => signal.throwIfAborted());
  await joinCounter(server, "Stopped", { before });
  const { id } = await server.post("/api/projects/default/explorations", {
    device: "Stopped",
    url,
    writes: true,
  });
  const path = `/api/explorations/${id}`;
  await eventually(async () => expect(taps).toBeGreaterThan(0));
  await server.post(`${path}/stop`);
  await eventually(async () =>
    expect((await server.get(path)).result).toMatchObject({ ended: "stopped", screens: [{ id: 1 }] }),
  );

  await server.db.exploration.update({ where: { id }, data: { createdAt: new Date(0) } });
  await server.put("/api/settings/retention", { frameDays: 7, runDays: 90, auditDays: 365 });
  await server.post("/api/storage/clean-up");
  await eventually(async () => expect((await server.call("GET", path)).status).toBe(404));
});

test.skipIf(!postgresUrl)(
  "a device on one server is driven through another, with nothing stored in the clear",
  async () => {
    const storage = await makeStorage();
    const options = {
      storage,
      times: { beatMs: 200 },
      env: { TAPPROOF_SECRET_KEY: "the same key on both of the two servers" },
    };
    const [near, far] = [await startTestServer(options), await startTestServer(options)];
    onTestFinished(async () => {
      await Promise.all([near.stop(), far.stop()]);
      await storage.remove();
    });
    await near.db.$executeRaw`CREATE TABLE passed (sealed text)`;
    await near.db
      .$executeRaw`CREATE RULE keep AS ON INSERT TO "LiveMessage" DO ALSO INSERT INTO passed VALUES (NEW.sealed)`;
    const picture = Buffer.concat([Buffer.of(0xff, 0xd8), Buffer.alloc(200_000, 7)]);
    await joinCounter(far, "Far", { picture: () => picture });

    await exploreCounter(near, far, "Far and explored");
    const live = await start(near, { device: "Far", url });
    await eventually(async () => expect((await live.view()).picture).toBe(picture.toString("base64")));
    const watching = near.get(`${live.path}/view?after=${(await live.view()).version}`);
    expect(await live.on("Add", "tap")).toEqual({ step: 'Tap "Add"' });
    expect(textsOf(await watching)).toContain("Count: 1");
    expect((await live.run([{ expect: '"Count: 1" is shown' }], { only: 0 })).status).toBe("passed");
    expect(
      (await near.call("POST", `${live.path}/gestures`, { gesture: { kind: "tap", ref: 99 } })).status,
    ).toBe(409);
    const passed = await near.db.$queryRaw`SELECT sealed FROM passed`;
    expect(passed.length).toBeGreaterThan(10);
    expect(JSON.stringify(passed)).not.toContain("Count: 1");

    const cutOff = near.call("GET", `${live.path}/view?after=${(await live.view()).version}`);
    await far.stop();
    expect((await cutOff).status).toBe(410);
  },
);
