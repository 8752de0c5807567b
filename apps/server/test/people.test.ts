import { eventually } from "@tapproof/testkit/server/devices";
import { adminToken, clientOf, postgresUrl, startTestServer } from "@tapproof/testkit/server/harness";
import { addPerson, browserOf, everythingKept, password } from "@tapproof/testkit/server/people";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer({ env: { TAPPROOF_TRUST_PROXY: "127.0.0.1", TAPPROOF_LOG_LEVEL: "debug" } });
});
afterAll(() => server.stop());

const statusOf = async (client, ...request) => (await client.call(...request)).status;
const signIn = (to, username, typed, from = "192.0.2.1") =>
  browserOf(to).call("POST", "/api/session", { username, password: typed }, { "X-Forwarded-For": from });
const past = new Date(Date.now() - 15 * 86_400_000);

test("a console code makes one first admin, and later only a recovery code is taken", async () => {
  const { codes } = server.services.accounts;
  const [earlier, later] = [await codes.forFirstAdmin(), await codes.forFirstAdmin()];
  const setUp = (code, username = "admin") =>
    browserOf(server).call("POST", "/api/setup", { code, username, password });
  expect((await browserOf(server).call("GET", "/api/session")).body).toEqual({ needsSetup: true });
  expect((await setUp("AAAA-AAAA-AAAA")).body.code).toBe("bad-code");

  const both = await Promise.all([
    setUp(` ${earlier.toLowerCase().replaceAll("-", " ")}`),
    setUp(later, " ＡＤＭＩＮ"),
  ]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 400]);
  const { body: admin, headers } = both.find(({ status }) => status === 200);
  expect(admin).toMatchObject({ username: "admin", role: "admin" });
  expect(headers.get("Set-Cookie")).not.toContain("Secure");
  expect(await codes.forFirstAdmin()).toBeUndefined();

  const recovery = await codes.forRecovery();
  expect((await setUp(recovery)).body.id).toBe(admin.id);
  expect((await setUp(recovery)).status).toBe(400);
  const Cookie = headers.get("Set-Cookie").split(";")[0];
  expect(await statusOf(browserOf(server), "GET", "/api/me", undefined, { Cookie })).toBe(401);
});

test("the last admin who can sign in stays, even when two go at once", async () => {
  await server.post("/api/users", { username: "invited-admin", role: "admin" });
  await addPerson(server, "admin");
  const admins = async () =>
    (await server.get("/api/users")).items.filter(
      ({ role, state }) => role === "admin" && state === "active",
    );
  const demoted = await Promise.all(
    (await admins()).map(({ id }) => statusOf(server, "PATCH", `/api/users/${id}`, { role: "viewer" })),
  );
  expect(demoted.sort()).toEqual([200, 409]);
  const [{ id }] = await admins();
  expect(await statusOf(server, "PATCH", `/api/users/${id}`, { disabled: true })).toBe(409);
  expect(await statusOf(server, "DELETE", `/api/users/${id}`)).toBe(409);
});

test("a link sets a password once, a new password ends other sessions, and neither is kept in the clear", async () => {
  const person = await addPerson(server, "tester");
  const [old, fresh, third] = [
    browserOf(server, server.url, person.cookie),
    browserOf(server),
    browserOf(server),
  ];
  const link = async () => (await server.post(`/api/users/${person.id}/password-link`)).path.split("#")[1];
  const [replaced, code] = [await link(), await link()];
  const join = (code, typed) => fresh.call("POST", "/api/join", { code, password: typed });
  expect((await join(replaced, password)).body.code).toBe("bad-link");
  expect((await join(code, "short")).body.message).toContain("at least 10 characters");
  expect(await statusOf(old, "GET", "/api/me")).toBe(200);
  expect((await join(code, "ｃａｆｅ\u0301 password")).status).toBe(200);
  expect((await join(code, password)).status).toBe(400);
  expect(await statusOf(old, "GET", "/api/me")).toBe(401);

  await third.call("POST", "/api/session", { username: person.username, password: "café password" });
  const change = (current) => statusOf(third, "PUT", "/api/me/password", { current, password });
  expect([await change("a wrong guess"), await change("café password")]).toEqual([400, 204]);
  expect([await statusOf(fresh, "GET", "/api/me"), await statusOf(third, "GET", "/api/me")]).toEqual([
    401, 200,
  ]);

  await signIn(server, "typed-in-the-wrong-box", "anything");
  await server.get("/api/audit");
  const kept = await everythingKept(server);
  expect(kept).toContain(person.username);
  const secrets = [
    password,
    "café password",
    "a wrong guess",
    "typed-in-the-wrong-box",
    code,
    person.token,
    adminToken,
  ];
  expect([...secrets, third.cookie.split("=")[1]].filter((secret) => kept.includes(secret))).toEqual([]);
});

test("a token is never above its owner, and stops when it expires or they are disabled or removed", async () => {
  const [owner, other] = [await addPerson(server, "tester"), await addPerson(server, "tester")];
  const browser = browserOf(server, server.url, owner.cookie);
  const issue = (body) => browser.call("POST", "/api/tokens", { name: "CI", ...body });
  expect((await issue({ role: "admin" })).status).toBe(400);
  expect((await owner.call("POST", "/api/tokens", { name: "CI" })).body.code).toBe("needs-session");
  const { body: weak } = await issue({ role: "viewer", days: 7 });
  expect((await clientOf(server.url, weak.token).get("/api/me")).role).toBe("viewer");
  const { token, ...listed } = weak;
  expect((await owner.get("/api/tokens")).items).toContainEqual({
    ...listed,
    lastUsedAt: expect.any(String),
  });
  expect((await other.get("/api/tokens")).items).toHaveLength(1);
  expect(await statusOf(other, "DELETE", `/api/tokens/${weak.id}`)).toBe(404);
  expect(await statusOf(clientOf(server.url, owner.cookie.value), "GET", "/api/me")).toBe(401);

  await server.db.credential.update({ where: { id: weak.id }, data: { expiresAt: past } });
  await server.db.credential.updateMany({ where: { userId: other.id }, data: { lastUsedAt: past } });
  await server.patch(`/api/users/${owner.id}`, { role: "viewer" });
  expect(await statusOf(clientOf(server.url, token), "GET", "/api/me")).toBe(401);
  expect(await statusOf(browserOf(server, server.url, other.cookie), "GET", "/api/me")).toBe(401);
  expect([(await owner.get("/api/me")).role, (await other.get("/api/me")).role]).toEqual([
    "viewer",
    "tester",
  ]);

  const both = async () => [
    await statusOf(owner, "GET", "/api/me"),
    await statusOf(browser, "GET", "/api/me"),
  ];
  await server.patch(`/api/users/${owner.id}`, { disabled: true });
  expect(await both()).toEqual([401, 401]);
  expect((await signIn(server, owner.username, password)).body).toEqual(
    (await signIn(server, "nobody", password)).body,
  );
  await server.patch(`/api/users/${owner.id}`, { disabled: false });
  expect(await both()).toEqual([200, 401]);
  await server.delete(`/api/users/${owner.id}`);
  expect(await both()).toEqual([401, 401]);
});

test("guessing is stopped after ten tries, however they are sent, and locks out no other address", async () => {
  const { username } = await addPerson(server, "viewer");
  const tries = await Promise.all(
    Array.from({ length: 14 }, () => signIn(server, username, "guess", "192.0.2.9")),
  );
  expect(tries.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
  expect((await signIn(server, username.toUpperCase(), password, "192.0.2.9")).body.message).toMatch(
    /again in 1\d min/,
  );
  expect((await signIn(server, username, password)).status).toBe(200);
  await server.db.signInTally.updateMany({ data: { resetsAt: past } });
  expect((await signIn(server, username, password, "192.0.2.9")).status).toBe(200);
  const { items } = await server.get(`/api/audit?only=failures&search=${username}`);
  expect(items.map(({ action, ip }) => `${action} ${ip}`)).toEqual(Array(10).fill("Sign in 192.0.2.9"));
});

test("the audit log has each change that was made, with who, what and where from", async () => {
  const admin = await addPerson(server, "admin");
  const { id } = await admin.post("/api/devices", { name: "100% phone" });
  expect(await statusOf(admin, "POST", "/api/devices", { name: "100% phone" })).toBe(409);
  await admin.get("/api/devices");
  await admin.delete(`/api/devices/${id}`);
  const entry = { actor: admin.username, token: "Tests", thingId: id, thing: "100% phone", ip: "127.0.0.1" };
  const first = await server.get("/api/audit?limit=1&search=%25");
  expect(first.items).toMatchObject([{ ...entry, route: "DELETE /api/devices/:id" }]);
  expect(await server.get(`/api/audit?search=%25&cursor=${first.next}`)).toMatchObject({
    items: [{ ...entry, route: "POST /api/devices" }],
  });
});

test.skipIf(!postgresUrl)(
  "servers on one database share codes, sessions, revoking and the count of tries",
  async () => {
    const second = await startTestServer({ storage: server.storage, times: { beatMs: 60_000 } });
    onTestFinished(second.stop);
    const code = await server.services.accounts.codes.forRecovery();
    const there = browserOf(second);
    await there.call("POST", "/api/setup", { code, username: "admin", password });
    expect(await statusOf(there, "GET", "/api/me")).toBe(200);
    expect(
      await statusOf(browserOf(server), "DELETE", "/api/session", undefined, { Cookie: there.cookie }),
    ).toBe(204);
    await eventually(async () => expect(await statusOf(there, "GET", "/api/me")).toBe(401));

    await signIn(server, "unknown", "guess", "127.0.0.1");
    await server.db.signInTally.updateMany({ data: { count: 10 } });
    expect((await signIn(second, "unknown", "guess")).status).toBe(429);
  },
);
