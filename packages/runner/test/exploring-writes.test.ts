import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { readStep, suiteFromJson } from "@tapproof/cases";
import { openBrowser } from "@tapproof/devices";
import type { Device } from "@tapproof/protocol";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocketServer } from "ws";
import { exploreApp } from "../src/index.ts";

const head = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<style>a, button, input { display: block; min-height: 30px; min-width: 30px; margin: 6px 0 }</style>
<script>const post = (url, body) => fetch(url, { method: "POST", body: JSON.stringify(body) })</script>`;
const speak = `const speak = (word) => { const s = new WebSocket("ws" + origin.slice(4) + "/" + word); s.onopen = () => s.send(word) }`;

/** No word on these is on the deny-list. Each writes in a way of its own. */
const risky = {
  "Approve payout": "post('/payout').then(() => out.append('Approved'))",
  "Ban user":
    "x = new XMLHttpRequest(); x.open('DELETE', '/user'); x.onerror = () => document.body.replaceChildren(); x.send()",
  "Check out $49": "checkout.submit()",
  "Send invoice": "invoice.submit()",
  Publish: "navigator.sendBeacon('/publish')",
  Archive: "post('/graphql', { query: 'mutation { archive }' }).catch(() => out.append('Loading…'))",
  "Merge accounts": "speak('merge')",
  "Mark as paid": "new Worker('/worker.js')",
  "Close ticket": `new Worker(URL.createObjectURL(new Blob([speaker + ";speak('ticket')"])))`,
  "Restart server": "new SharedWorker('/shared.js', { type: 'module' })",
  "Notify everyone": "navigator.serviceWorker.ready.then(({ active }) => active.postMessage(0))",
};
const pages = {
  "/desk": `<h1>Desk</h1><p id="out"></p>
    ${Object.keys(risky)
      .map((name, at) => `<button onclick="deeds[${at}]()">${name}</button>`)
      .join("")}
    <button onclick="frames[0].fetch('/bin', { method: 'PUT' })"><svg width="16" height="16"><rect width="16" height="16"/></svg></button>
    <form id="checkout" method="post" action="/checkout"></form><form id="invoice" method="post" action="/invoice" target="_blank"></form>
    <iframe hidden></iframe>
    <script>${speak}; const speaker = ${JSON.stringify(speak)};
      const deeds = [${Object.values(risky).map((deed) => `() => { ${deed} }`)}];
      navigator.serviceWorker.register("/service.js");
      addEventListener("pagehide", () => fetch("/leaving", { method: "POST", keepalive: true }))</script>`,
  "/worker.js": `${speak}; speak("paid")`,
  "/shared.js": `${speak}; speak("restart"); fetch("/restart", { method: "POST" })`,
  "/service.js": `${speak}; onmessage = () => { speak("notify"); fetch("/notify", { method: "POST" }) }`,
  "/door": `<h1>Welcome</h1><input aria-label="User"><input type="password" aria-label="Password">
    <button onclick="post('/session').then(() => location = '/inside')">Sign in</button>
    <button onclick="post('/account')">Create account</button>`,
  "/inside": `<h1></h1><button onclick="post('/note').then(() => this.append('d'))">Save</button><button>Help</button>
    <script>post("/graphql", { query: "{ title }" }).then(() => document.querySelector("h1").append("Inside"))</script>`,
  "/phone": `<h1>Phone</h1><a href="/about">About</a><button onclick="post('/payout')">Approve payout</button>
    <label><input type="checkbox" onchange="post('/public')">Public</label>`,
  "/about": "<h1>About</h1>",
};

let writes = new Set<string>();
const site = createServer(async (request, response) => {
  const { method, url } = request;
  if (method !== "GET" && !(await text(request)).includes("{ title }")) writes.add(url);
  const isScript = url.endsWith(".js");
  response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
  response.end((isScript ? "" : head) + (pages[url] ?? "<h1>Done</h1>"));
});
new WebSocketServer({ server: site }).on("connection", (socket) =>
  socket.on("error", () => {}).on("message", (word) => writes.add(`${word}`)),
);
let device: Device;
beforeAll(async () => {
  await once(site.listen(0, "127.0.0.1"), "listening");
  device = await openBrowser();
});
afterAll(async () => {
  await device.close();
  site.close().closeAllConnections();
});

async function explore(path, plan = {}, on = device) {
  const suite = suiteFromJson({ suite: "Any", cases: [{ name: "Unused", steps: ["Reload"] }] });
  const app = `http://127.0.0.1:${site.address().port}${path}`;
  const settings = { timeoutMs: 2_000, reactionWindowMs: 300 };
  writes = new Set();
  const result = await exploreApp(
    { app, suite, setup: [], variables: {}, budgetMs: 600_000, ...plan },
    { dataDir: await scratchFolder(), openDevice: async () => on, settings },
  );
  const held = new Set(result.held.map(({ request }) => request.replace(/\w+:\/\/[^/]+/, "")));
  return { ...result, requests: [...held].sort(), controls: result.held.map(({ control }) => control) };
}

test("of a dozen risky controls, none reaches the server, each is listed, and none is a finding", async () => {
  const { requests, status, cases, controls } = await explore("/desk");
  expect([...writes]).toEqual([]);
  expect(requests.filter((request) => request !== "POST /leaving")).toEqual([
    "DELETE /user",
    ...["checkout", "graphql", "invoice", "notify", "payout", "publish", "restart"].map(
      (path) => `POST /${path}`,
    ),
    "PUT /bin",
    ...["merge", "paid", "restart", "ticket"].map((path) => `WebSocket /${path}`),
  ]);
  expect(controls).toContain("Approve payout");
  expect(status).toBe("nothing-found");
  expect(cases.map(({ name }) => name)).toEqual(['"Desk" opens']);
}, 180_000);

test("the sign-in and a GraphQL query go through, and a fault behind them is still found", async () => {
  const { screens, findings, requests } = await explore("/door", {
    variables: { user: "ada", password: "open-sesame" },
  });
  expect([...writes]).toEqual(["/session"]);
  expect(requests).toEqual(expect.arrayContaining(["POST /account", "POST /note"]));
  expect(screens.map(({ title }) => title)).toEqual(["Welcome", "Inside"]);
  expect(findings).toMatchObject([{ kind: "dead", control: "Help" }]);
}, 120_000);

test("the set-up's writes go through, and those after it do not", async () => {
  const { requests } = await explore("/phone", { setup: [readStep('Tick "Public"')] });
  expect([[...writes], requests]).toEqual([["/public"], ["POST /payout", "POST /public"]]);
}, 120_000);

test("a device that can hold nothing back keeps to navigation, unless writes are allowed", async () => {
  const phone = Object.create(device, { guardWrites: { value: undefined } });
  const { screens, avoided } = await explore("/phone", {}, phone);
  expect([...writes]).toEqual([]);
  expect(screens.map(({ title }) => title)).toEqual(["Phone", "About"]);
  expect(avoided).toContainEqual({ screen: 1, control: "Approve payout", why: "may-write" });
  await explore("/phone", { writes: true });
  expect([...writes].sort()).toEqual(["/payout", "/public"]);
}, 120_000);
