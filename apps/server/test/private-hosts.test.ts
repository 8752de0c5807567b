// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are variables of cases

import { endOf } from "@tapproof/testkit/server/devices";
import { startTestServer } from "@tapproof/testkit/server/harness";
import { listen } from "@tapproof/testkit/server/loopback";
import { addPerson } from "@tapproof/testkit/server/people";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { AllowList } from "../src/allow-list/allow-list.ts";
import { hostsIn } from "../src/allow-list/hosts-in.ts";
import { nameHostsInUse } from "../src/allow-list/hosts-in-use.ts";

test("a suite names the hosts that it opens, and not those that it only mentions", () => {
  const steps = [
    'Open "http://open.test:81/${later}"',
    '发送 POST 请求到"https://api.test/users"',
    'Type "http://typed.test" into "Site"',
    { expect: '"http://shown.test" is shown' },
    'Open "https://203.0.113.9/"',
    'Open "http://*.wild.test/"',
    'Open "http://169.254.0.1/"',
  ];
  const suite = {
    url: "http://${host}/shop",
    variables: { host: "app.test", back: "http://[::1]:82", user: "ada" },
    cases: [
      { name: "http://name.test", notes: "http://tickets.test/1", data: [{ url: "http://row.test" }], steps },
    ],
  };
  expect(hostsIn(suite)).toEqual(["app.test:80", "app.test:443", "[::1]:82", "open.test:81", "api.test:443"]);
  expect(hostsIn({ url: "localhost:3000", secrets: { api: "http://u:p@10.0.0.1:83", kept: null } })).toEqual([
    "localhost:3000",
    "10.0.0.1:83",
  ]);
});

describe("on a server with no list", () => {
  const path = "/api/allow-list/private-hosts";
  const refused = /is a private host that no admin has named/;
  let server: Awaited<ReturnType<typeof startTestServer>>;
  let tester: Awaited<ReturnType<typeof addPerson>>;
  beforeAll(async () => {
    server = await startTestServer();
  });
  afterAll(() => server.stop());
  const hosts = async (kind) => (await server.get(path))[kind].map(({ host }) => host);
  const suiteAt = (url, steps = ["Reload"]) => ({ suite: "Shop", url, cases: [{ name: "One", steps }] });

  test("an admin who is alone notices nothing; a tester reaches only what an admin has named", async () => {
    const api = await listen((_, response) =>
      response.setHeader("Access-Control-Allow-Origin", "*").end("Stocked"),
    );
    const page = `<h1>Shop</h1><script>fetch("${api.url}").then((r) => r.text()).then((t) => document.body.append(t))</script>`;
    const app = await listen((_, response) => response.setHeader("Content-Type", "text/html").end(page));
    const hidden = await listen();
    const run = async (who, suiteId) =>
      (await endOf(server, (await who.post("/api/runs", { suiteId, timeoutSeconds: 2 })).id)).cases;
    const { id } = await server.post("/api/suites", suiteAt(app.url, [{ expect: '"Stocked" is shown' }]));
    expect(await run(server, id)).toMatchObject([{ status: "passed" }]);

    tester = await addPerson(server, "tester");
    const blocked = { status: "error", reason: expect.stringMatching(refused) };
    expect(await run(tester, id)).toMatchObject([blocked]);
    const [host] = await hosts("refused");
    expect(host).toBe(`127.0.0.1:${api.port}`);
    await expect(tester.post(path, { host })).rejects.toThrow(/403/);
    await server.post(path, { host });
    expect(await run(tester, id)).toMatchObject([{ status: "passed" }]);

    const cases = [`Open "${hidden.url}"`, `GET "${hidden.url}"`].map((step) => ({
      name: step,
      steps: [step, { expect: '"Sorry" is not shown' }],
    }));
    const prying = await tester.post("/api/suites", { suite: "Prying", url: app.url, cases });
    // An admin's run names where the app starts, and nothing that a tester has put in the steps.
    expect(await run(server, prying.id)).toMatchObject([blocked, blocked]);
    const { url } = hidden;
    await tester.post("/api/projects/default/environments", { name: "Mine", url });
    await expect(tester.post("/api/runs", { suiteId: id, url })).rejects.toThrow(refused);
    await expect(tester.post("/api/live", { url })).rejects.toThrow(refused);
    await expect(tester.post("/api/projects/default/explorations", { url })).rejects.toThrow(refused);
    expect(hidden.connections).toBe(0);
  });

  test("an admin names a host by an environment, a case or a schedule, and can close it again", async () => {
    const [one, two, three, hook] = await Promise.all([listen(), listen(), listen(), listen()]);
    const { id: suiteId } = await tester.post("/api/suites", suiteAt(three.url));
    await server.post("/api/projects/default/environments", { name: "Staging", url: one.url });
    await server.post(`/api/suites/${suiteId}/cases`, { body: { name: "Two", steps: [`GET "${two.url}"`] } });
    const timing = { name: "Yearly", cron: "0 0 1 1 *", timeZone: "UTC" };
    await server.post("/api/projects/default/schedules", { ...timing, request: { suiteId } });
    const channel = { name: "Hook", kind: "webhook", url: hook.url, secret: "a signing secret" };
    const { id } = await server.post("/api/projects/default/channels", channel);
    await server.post(`/api/channels/${id}/test`);
    expect(hook.requests).toHaveLength(1);

    const open = () =>
      Promise.all(
        [one, two, three, hook].map(
          async ({ url }) => (await server.post("/api/allow-list/check", { url })).allowed,
        ),
      );
    expect(await open()).toEqual([true, true, true, false]);
    await server.delete(`${path}?host=127.0.0.1:${two.port}`);
    expect(await open()).toEqual([true, false, true, false]);
    await expect(server.post(path, { host: "shop*.test" })).rejects.toThrow(/400/);
  });

  test("a tester runs the example with no host named", async () => {
    const { suiteId } = await tester.post("/api/projects/default/example", { language: "en" });
    const session = await tester.post("/api/live", { suiteId });
    expect(await tester.delete(`/api/live/${session.id}`)).toEqual({});
  });

  test("a named host that proves public is forgotten, so that it cannot be pointed inwards", async () => {
    let address = "203.0.113.1";
    const list = new AllowList(server.services.core, async () => [address]);
    await server.post(path, { host: "moving.test:443" });
    // The decision that a connection would get. None is made.
    const permit = list.permit("app");
    expect(await permit("moving.test", 443)).toEqual([address]);
    address = "10.0.0.1";
    await expect(permit("moving.test", 443)).rejects.toThrow(refused);
  });

  test("an upgrade names the hosts that are in use, once", async () => {
    const { db, services } = server;
    const staging = { name: "Old", variables: { host: "10.0.0.1" }, secrets: { api: "http://10.0.0.2:82" } };
    await tester.post("/api/projects/default/environments", staging);
    await tester.post("/api/suites", suiteAt("http://${host}:81", ['Open "http://10.0.0.3:83"']));
    const upgrade = () => nameHostsInUse(db, services.environments, services.allowList.named);
    await upgrade();
    expect(await hosts("named")).not.toContain("10.0.0.1:81");
    await db.setting.create({ data: { key: "name-hosts-in-use", value: {} } });
    await upgrade();
    expect(await hosts("named")).toEqual(
      expect.arrayContaining(["10.0.0.1:81", "10.0.0.2:82", "10.0.0.3:83"]),
    );
    expect(await db.setting.count({ where: { key: "name-hosts-in-use" } })).toBe(0);
  });
});
