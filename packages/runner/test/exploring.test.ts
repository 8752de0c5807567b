import { once } from "node:events";
import { createServer } from "node:http";
import { suiteFromJson } from "@tapproof/cases";
import { openBrowser } from "@tapproof/devices";
import type { Device } from "@tapproof/protocol";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { call, scripted } from "@tapproof/testkit/verdicts";
import { afterAll, beforeAll, expect, test } from "vitest";
import { exploreApp } from "../src/index.ts";

const head = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<style>body { font: 16px sans-serif } a, button, input { display: block; min-height: 40px; margin: 30px 0 }</style>`;
const pages = {
  "/faults": `<h1>Faults</h1>
    <button onclick="document.body.replaceChildren(); throw new Error('No courier')">Send</button>
    <button>Help</button>
    <button onclick="document.body.style.background = document.body.style.background ? '' : 'pink'">Tint</button>
    <button onclick="fetch('/touched')">Delete everything</button>
    <a href="/wait">News</a>`,
  "/wait": `<h1>News</h1><p>Loading…</p><button disabled style="min-height: 0; width: 12px; height: 12px; padding: 0"></button>`,
  "/door": `<h1>Door</h1><input type="password" aria-label="Password" id="pw"><input aria-label="Riddle" id="riddle">
    <button onclick="if (pw.value === 'open-sesame' && riddle.value === 'echo') location = '/room'; else out.textContent += 'Wrong '">Enter</button>
    <a href="/touched">Launch</a><p id="out"></p>`,
  "/room": `<h1>Room of open-sesame</h1>`,
  "/ask": `<h1>Notes</h1><button onclick="confirm('Delete this note?') && fetch('/touched')">Tidy</button>
    <a onclick="location = 'http://localhost:' + location.port + '/away'; return false" href="#">Partner</a>`,
  "/form": `<h1>Contact</h1><form action="/broken"><input type="number" required aria-label="Plants">
    <select required aria-label="Topic"><option value="">Choose</option><option>Pests</option></select>
    <label><input type="checkbox" required>I agree</label><button>Submit</button></form>`,
  "/sure": `<h1>Delete this plant?</h1><button onclick="fetch('/touched')">Yes, continue</button>
    <div><span>Erase daily</span><input type="checkbox" onchange="fetch('/touched')"></div>`,
  "/broken?": "<h1>Server error</h1>",
  "/away": `<h1>Elsewhere</h1><a href="/touched">Offer</a>`,
};
const asked = [];
const site = createServer((request, response) => {
  asked.push(request.url);
  if (request.url === "/broken?") response.statusCode = 500;
  response.setHeader("content-type", "text/html").end(head + (pages[request.url.split("?token")[0]] ?? ""));
});
let device: Device;
beforeAll(async () => {
  await once(site.listen(0, "127.0.0.1"), "listening");
  device = await openBrowser();
});
afterAll(async () => {
  await device.close();
  site.close().closeAllConnections();
});

async function explore(path, plan = {}, options = {}) {
  const suite = suiteFromJson({ suite: "Any", cases: [{ name: "Unused", steps: ["Reload"] }] });
  const app = `http://127.0.0.1:${site.address().port}${path}`;
  const settings = { timeoutMs: 300, reactionWindowMs: 150 };
  const result = await exploreApp(
    { app, suite, setup: [], variables: {}, budgetMs: 600_000, ...plan },
    { dataDir: await scratchFolder(), openDevice: async () => device, settings, ...options },
  );
  expect(asked).not.toContain("/touched");
  return result;
}

test("each fault is found again from a fresh start, and a change of colour is no dead control", async () => {
  const { status, findings, cases, avoided } = await explore("/faults");
  expect(status).toBe("found");
  expect(findings.map(({ kind, steps, reproduced }) => [kind, ...steps, reproduced])).toEqual([
    ["crash", 'Tap "Send"', true],
    ["stuck", 'Tap "News"', true],
    ["dead", 'Tap "Help"', true],
    ["unlabelled", 'Tap "News"', true],
    ["tiny", 'Tap "News"', true],
  ]);
  expect(findings[0].detail).toContain("No courier");
  expect(cases.find(({ tags }) => tags.includes("stuck")).steps.at(-1)).toEqual({
    expect: '"Loading…" disappears',
  });
  expect(cases.find(({ tags }) => tags.includes("dead")).steps.at(-1)).toEqual({
    expect: "The screen changes",
  });
  expect(avoided).toEqual([{ screen: 1, control: "Delete everything", why: "denied", detail: "delete" }]);
}, 120_000);

test("it agrees to no deletion in a dialog, and taps nothing in another app", async () => {
  const { status, screens, avoided } = await explore("/ask", { language: "zh" });
  expect(status).toBe("nothing-found");
  expect(screens.map(({ title }) => title)).toEqual(["Notes", "Delete this note?"]);
  expect(avoided.map(({ control, why }) => `${control} ${why}`)).toEqual(["Partner outside", "OK denied"]);
}, 120_000);

test("it agrees to nothing that a page asks, nor turns on a switch that its row names", async () => {
  expect((await explore("/sure")).avoided.map(({ detail }) => detail)).toEqual(["delete", "erase"]);
}, 120_000);

test("a form gets a figure, a choice and consent, and the error page behind it is a finding", async () => {
  const { findings, cases } = await explore("/form");
  expect(findings).toMatchObject([{ kind: "error-page", detail: "HTTP 500", reproduced: true }]);
  expect(cases.map(({ steps }) => steps.at(-1).expect)).toContain('"Server error" is not shown');
  expect(cases.map(({ name }) => name)).not.toContain('"Server error" opens');
}, 120_000);

test("a model's values open a door and its warning is heeded, and no secret gets out", async () => {
  const advise = ({ text }) =>
    call("advise", text.includes("Riddle") ? { name: "The gate", avoid: [4], values: ["2=echo"] } : {});
  const { models, requests } = await scripted({ others: { advise } });
  const result = await explore(
    "/door?token=in-the-address",
    { variables: { password: "open-sesame" } },
    { models },
  );
  expect(result.screens.map(({ title }) => title)).toEqual(["The gate", "Room of ${password}"]);
  expect(result.cases.at(-1).steps.slice(0, 3)).toEqual([
    'Type "${password}" into "Password"',
    'Type "echo" into "Riddle"',
    'Tap "Enter"',
  ]);
  expect(result.suite.secrets).toEqual(["password"]);
  expect(JSON.stringify([result, requests])).not.toMatch(/open-sesame|in-the-address/);
}, 120_000);

test("a set-up that does not pass is an error, and no finding", async () => {
  const { status, reason, findings } = await explore("/room", {
    setup: [{ kind: "action", text: 'Tap "Sign in"' }],
  });
  expect({ status, findings }).toEqual({ status: "error", findings: [] });
  expect(reason).toContain('The set-up did not pass at: Tap "Sign in"');
});
