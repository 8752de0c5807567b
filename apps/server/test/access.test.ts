import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { hasRole, roles } from "@tapproof/api/access";
import { counterSuite } from "@tapproof/testkit/server/devices";
import { startTestServer } from "@tapproof/testkit/server/harness";
import { addPerson, browserOf } from "@tapproof/testkit/server/people";
import { afterAll, beforeAll, expect, test } from "vitest";
import WebSocket from "ws";

/** Each of these checks for itself whatever it needs. */
const open = [
  "GET /api/health",
  "GET /api/portal.apk",
  "GET /api/session",
  "GET /portal",
  "POST /api/join",
  "POST /api/join/check",
  "POST /api/session",
  "POST /api/setup",
];

/** A viewer changes nothing but their own account. */
const ownAccount = /^\/api\/(me|session|tokens)\b/;

/** Every route, with those that the document leaves out. */
const added = [];
subscribe("fastify.initialization", ({ fastify }) => {
  // The harness may have started another server first, to make an empty database.
  added.length = 0;
  fastify.addHook("onRoute", ({ method, url, config, schema }) => {
    if (method !== "HEAD") added.push({ method, url, config, hidden: schema?.hide });
  });
  // It stands for any socket that a person may open.
  fastify.addHook("onRoute", ({ url, method }) => {
    if (url !== "/api/me" || method !== "GET") return;
    const options = { config: { role: "tester" }, schema: { hide: true }, websocket: true };
    fastify.get("/api/echo", options, (socket) => socket.on("message", (data) => socket.send(data)));
  });
});

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

function connect(headers) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/echo`, { headers });
  return once(socket, "open").then(() => socket);
}

test("each route lets in the role that it names and those above it, and nobody else", async () => {
  const { paths } = await server.get("/api/openapi.json");
  const documented = Object.entries(paths).flatMap(([url, methods]) =>
    Object.entries(methods).map(([method, route]) => ({
      method: method.toUpperCase(),
      url,
      role: route["x-role"],
    })),
  );
  const hidden = added.filter(({ hidden }) => hidden).map((route) => ({ ...route, role: route.config.role }));
  const routes = [...documented, ...hidden];
  expect(routes).toHaveLength(added.length);
  const names = (some) => some.map(({ method, url }) => `${method} ${url}`).sort();
  expect(names(routes.filter(({ role }) => role === "open"))).toEqual(open);
  const changing = added.filter(({ method, config }) => method !== "GET" && config.audit !== false);
  expect(
    names(changing.filter(({ url, config }) => config.role === "viewer" && !ownAccount.test(url))),
  ).toEqual([]);

  const device = await server.post("/api/devices", { name: "Not a person" });
  const callers = [
    { who: "a stranger", headers: {} },
    { who: "a device", headers: { Authorization: `Bearer ${device.token}` } },
  ];
  for (const role of roles) {
    const { token, cookie } = await addPerson(server, role);
    callers.push({ who: `${role}'s token`, role, headers: { Authorization: `Bearer ${token}` } });
    callers.push({ who: `${role}'s session`, role, headers: { Cookie: `${cookie.name}=${cookie.value}` } });
  }
  const wrong = [];
  for (const { method, url, role: needed } of routes.filter(({ role }) => role !== "open")) {
    const tryAs = async ({ who, role, headers }) => {
      // A body that is not JSON is refused just after the guard, so no route changes anything.
      const response = await fetch(server.url + url.replace(/\{\w+\}|:\w+/g, "0"), {
        method,
        headers: { ...headers, "Content-Type": "application/json" },
        body: method === "GET" ? undefined : "{",
      });
      await response.body?.cancel();
      const got = [401, 403].includes(response.status) || response.status >= 500 ? response.status : "let in";
      const due = role ? (hasRole(role, needed) ? "let in" : 403) : 401;
      if (got !== due) wrong.push(`${method} ${url} as ${who}: ${got}, not ${due}`);
    };
    await Promise.all(callers.map(tryAs));
  }
  expect(wrong).toEqual([]);
});

test("a session works from its own site, also behind a proxy, and from no other", async () => {
  const { username, password } = await addPerson(server, "tester");
  const site = "https://tapproof.example.com";
  const browser = browserOf(server, site);
  const { headers } = await browser.call("POST", "/api/session", { username, password });
  expect(headers.get("Set-Cookie")).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  const renameFrom = async (Origin) =>
    (await browser.call("PATCH", "/api/me", { name: "Tester" }, { Origin })).status;
  const origins = [site, server.url, "http://127.0.0.1:1", "https://app.example.com", "null"];
  expect(await Promise.all(origins.map(renameFrom))).toEqual([200, 200, 403, 403, 403]);

  (await connect({ Cookie: browser.cookie, Origin: site })).close();
  await expect(connect({ Cookie: browser.cookie, Origin: "http://127.0.0.1:1" })).rejects.toThrow("403");
  await expect(connect({})).rejects.toThrow("401");
  // All that a form on another site can send.
  const asForm = await browser.call(
    "POST",
    "/api/session",
    { username, password },
    { "Content-Type": "text/plain" },
  );
  expect(asForm.status).toBe(400);
});

test("a stream or a socket ends with the access that opened it, and others go on", async () => {
  const [revoked, demoted, bystander] = await Promise.all([1, 2, 3].map(() => addPerson(server, "tester")));
  const bearer = ({ token }) => ({ Authorization: `Bearer ${token}` });
  const suite = await server.post("/api/suites", counterSuite(1));
  await server.post("/api/devices", { name: "Never connects" });
  const run = await server.post("/api/runs", { suiteId: suite.id, device: "Never connects" });
  const stream = await fetch(`${server.url}/api/runs/${run.id}/events`, { headers: bearer(revoked) });
  const [first, second, third] = await Promise.all([revoked, demoted, bystander].map(bearer).map(connect));
  const ended = Promise.all([
    expect(stream.text()).rejects.toThrow(),
    once(first, "close"),
    once(second, "close"),
  ]);

  await server.delete(`/api/tokens/${(await revoked.get("/api/tokens")).items[0].id}`);
  await server.patch(`/api/users/${demoted.id}`, { role: "viewer" });
  await ended;
  third.send("still here");
  expect(String((await once(third, "message"))[0])).toBe("still here");
  third.close();
});
