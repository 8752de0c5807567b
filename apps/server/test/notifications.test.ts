import { createHmac } from "node:crypto";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { counterSuite, endOf, eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { startTestServer } from "@tapproof/testkit/server/harness";
import { listen } from "@tapproof/testkit/server/loopback";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";

const secret = "SEC-for-signing";
const key = "key-in-the-url";
const hmac = (key, text, encoding) => createHmac("sha256", key).update(text).digest(encoding);
const fresh = (ms) => Math.abs(Date.now() - ms) < 3_600_000;

/** Each service's side, by its published rules: its answer to a request, and the text that it would show. */
const services = {
  slack: (_, json) => [json.mrkdwn === false ? "ok" : "invalid_payload", json.text],
  feishu({ body }, { timestamp, sign, content }) {
    const signed = fresh(timestamp * 1_000) && sign === hmac(`${timestamp}\n${secret}`, "", "base64");
    return [
      { code: signed && Buffer.byteLength(body) <= 20_000 ? 0 : 19021, msg: "sign match fail" },
      content.text,
    ];
  },
  dingtalk({ url }, { text }) {
    const { timestamp, sign, key: given } = Object.fromEntries(url.searchParams);
    const signed =
      given === key && fresh(timestamp) && sign === hmac(secret, `${timestamp}\n${secret}`, "base64");
    return [{ errcode: signed ? 0 : 310000, errmsg: `sign not match for ${given}` }, text.content];
  },
  wecom: (_, { text }) => [{ errcode: Buffer.byteLength(text.content) <= 2_048 ? 0 : 40058 }, text.content],
  webhook({ headers, body }, json) {
    const signature = hmac(secret, `${headers["x-tapproof-timestamp"]}.${body}`, "hex");
    return ["", headers["x-tapproof-signature"] === `sha256=${signature}` ? json.text : "not signed"];
  },
};

async function standIn() {
  const shown = {};
  const { url } = await listen((request, response) => {
    const kind = request.url.pathname.slice(1);
    const [answer, text] = services[kind](request, JSON.parse(request.body));
    shown[kind] = text;
    response.end(typeof answer === "string" ? answer : JSON.stringify(answer));
  });
  return { shown, urlOf: (kind) => `${url}/${kind}?key=${key}` };
}

let server: Awaited<ReturnType<typeof startTestServer>>;
let phone: Awaited<ReturnType<typeof joinDevice>>;
let stride = 1;
beforeAll(async () => {
  const env = { TAPPROOF_PUBLIC_URL: "https://qa.test/", TAPPROOF_LOG_LEVEL: "debug" };
  server = await startTestServer({ times: { beatMs: 200 }, env });
  phone = await joinDevice(server, "phone", { device: counterDevice({ stride: () => stride }) });
});
afterEach(() => server.db.channel.deleteMany());
afterAll(async () => {
  await phone.leave();
  await server.stop();
});

const addChannel = (kind, url, more = {}) =>
  server.post("/api/projects/default/channels", {
    name: kind,
    kind,
    url,
    secret: /slack|wecom/.test(kind) ? undefined : secret,
    ...more,
  });
const log = async () => (await server.get("/api/projects/default/deliveries")).items.reverse();
const statuses = async () => (await log()).map(({ status }) => status);
async function run(suiteId, more = {}) {
  const { id } = await server.post("/api/runs", { suiteId, device: "phone", timeoutSeconds: 0.01, ...more });
  const ended = await endOf(server, id);
  await server.services.notifications.notifier.announce();
  return ended;
}

test("each service takes a failed run's message: signed, within its size, linked, and mentioning nobody", async () => {
  const { shown, urlOf } = await standIn();
  for (const kind of Object.keys(services))
    await addChannel(kind, ` ${urlOf(kind)}\n`, { language: kind === "wecom" ? "zh" : "en" });
  const hail = '<!channel> <at user_id="all"></at> @all &\n';
  const steps = [{ expect: `"${"找不到".repeat(50)}" is shown` }];
  const cases = Array.from({ length: 4 }, (_, at) => ({ name: `${at} ${hail}${"长".repeat(80)}`, steps }));
  const suite = await server.post("/api/suites", { ...counterSuite(0), suite: "Shop <@U1>", cases });
  const { id, number } = await run(suite.id);

  await eventually(async () => expect(await statuses()).toEqual(Array(5).fill("sent")));
  for (const kind of Object.keys(services)) {
    expect(shown[kind]).not.toMatch(/[<>@]/);
    expect(shown[kind].endsWith(`\nhttps://qa.test/runs/${id}`)).toBe(true);
  }
  expect(shown.feishu).toContain(
    `[Tapproof] ❌ Failed · Shop ＜＠U1＞ #${number}\nPassed 0 · Failed 4 · Error 0`,
  );
  expect(shown.wecom).toMatch(/通过 0 · 失败 4 · 异常 0.*\n…\nhttps/s);
  expect(shown.slack).toContain("＠all &amp; 长");
});

test("a channel hears of every run, of failures or of changes, and a partial run is no change", async () => {
  const { url, requests } = await listen();
  for (const when of ["always", "failure", "change"]) await addChannel("webhook", `${url}/${when}`, { when });
  await addChannel("webhook", `${url}/scheduled`, { when: "always", scheduledOnly: true });
  await addChannel("webhook", `${url}/off`, { when: "always", enabled: false });
  const { id } = await server.post("/api/suites", counterSuite(2));
  const numbers = [];
  for (const [adds, more] of [[1], [2], [1, { tags: ["first"] }], [2], [1]]) {
    stride = adds;
    numbers.push((await run(id, more)).number);
  }
  await eventually(async () => expect(await statuses()).toEqual(Array(9).fill("sent")));
  const heard = (when) =>
    requests.filter(({ url }) => url.pathname === `/${when}`).map(({ body }) => JSON.parse(body));
  const turns = (when) =>
    heard(when)
      .map(({ run }) => numbers.indexOf(run.number))
      .sort();
  expect(["always", "failure", "change"].map(turns)).toEqual([
    [0, 1, 2, 3, 4],
    [1, 3],
    [1, 4],
  ]);
  expect(heard("change").map(({ before }) => before)).toContainEqual({
    number: numbers[3],
    status: "failed",
    broken: 0,
    fixed: 2,
  });
});

test("a run whose server died before telling is told, through a receiver's bad spell", async () => {
  const answers = [503, 429, 200];
  const { url, requests } = await listen((_, response) => response.writeHead(answers.shift()).end());
  await addChannel("webhook", url.replace("//", "//ci:p%40ss@"));
  const data = {
    projectId: "default",
    suiteId: "s",
    suiteName: "Shop",
    suite: {},
    request: { suiteId: "s" },
    startedBy: "tester",
  };
  await server.db.run.create({
    data: { ...data, status: "error", total: 1, errors: 1, finishedAt: new Date() },
  });
  await eventually(async () =>
    expect(await log()).toMatchObject([{ status: "sent", attempts: 3, problem: null }]),
  );
  expect(new Set(requests.map(({ body }) => body)).size).toBe(1);
  expect(JSON.parse(requests[0].body).text).toMatch(/⚠️ Error · Shop.*not a verdict on the app/s);
  expect(requests[0].headers.authorization).toBe(`Basic ${btoa("ci:p@ss")}`);
});

test("a refusal inside a 200 is a failure that can be sent again, and no URL or secret comes back", async () => {
  const { urlOf } = await standIn();
  const { id } = await addChannel("dingtalk", urlOf("dingtalk"), { secret: "SEC-mistyped" });
  const tried = await server.post(`/api/channels/${id}/test`);
  expect(tried).toMatchObject({
    status: "failed",
    problem: expect.stringMatching(/310000 \(sign not match for •••\).*Check the signing secret/),
  });
  await server.put(`/api/channels/${id}`, { name: "Team", kind: "dingtalk", secret });
  expect(await server.post(`/api/deliveries/${tried.id}/resend`)).toMatchObject({
    status: "sent",
    attempts: 2,
  });
  const told = [
    server.get("/api/projects/default/channels"),
    log(),
    server.db.channel.findMany(),
    server.get("/api/audit"),
    server.log,
  ];
  expect(JSON.stringify(await Promise.all(told))).not.toMatch(/SEC-|key-in-the-url/);
});

test("a throttled channel waits as it is told, and a redirect or a host off the allow-list is not sent to", async () => {
  const elsewhere = await listen();
  const { url, port } = await listen(({ url }, response) =>
    url.pathname === "/moved"
      ? response.writeHead(307, { Location: elsewhere.url }).end()
      : response.end('{"errcode":130101}'),
  );
  const problemOf = async ({ id }) => (await server.post(`/api/channels/${id}/test`)).problem;
  const throttled = await addChannel("dingtalk", url);
  expect(await problemOf(throttled)).toMatch(/130101/);
  const { readyAt } = await server.db.channel.findUnique({ where: { id: throttled.id } });
  expect(readyAt - Date.now()).toBeGreaterThan(9 * 60_000);
  expect(await problemOf(await addChannel("slack", url))).toMatch(/not this service's/);
  expect(await problemOf(await addChannel("webhook", `${url}/moved`))).toMatch(/redirect is not followed/);

  const barred = await addChannel("webhook", elsewhere.url);
  await server.put("/api/allow-list", { text: `localhost:${port}` });
  expect(await problemOf(barred)).toMatch(/not on the server's allow-list/);
  await expect(addChannel("slack", elsewhere.url)).rejects.toThrow(/400.*allow-list/);
  await expect(addChannel("slack", "hooks.test/abc")).rejects.toThrow(/400.*whole URL/);
  await expect(addChannel("webhook", url, { secret: "" })).rejects.toThrow(/needs a secret/);
  expect(elsewhere.connections).toBe(0);
  await server.put("/api/allow-list", { text: "" });
});
