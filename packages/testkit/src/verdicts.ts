import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { parseSuite } from "@tapproof/cases";
import { openBrowser } from "@tapproof/devices";
import { defaultSettings, runCase } from "@tapproof/engine";
import { modelsFromEnv } from "@tapproof/models";
import type { Device } from "@tapproof/protocol";
import { imaging } from "@tapproof/runner";
import { startProvider } from "@tapproof/testkit/models/index";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { WebSocketServer } from "ws";

const head = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<style>
  body { margin: 0; padding: 8px; font: 16px sans-serif }
  button, input { font: inherit; min-height: 36px }
  .toast { position: fixed; left: 60px; right: 60px; bottom: 80px; padding: 12px; background: #222; color: #fff }
  .scrim { position: fixed; inset: 0; background: rgb(0 0 0 / 50%) }
  .scrim > div { margin: 300px 40px; padding: 20px; background: #fff }
</style>
<script>
  const $ = (id) => document.getElementById(id);
  const say = (text) => { $("out").textContent = text };
  function toast(text, ms) {
    const box = Object.assign(document.createElement("div"), { className: "toast", textContent: text });
    document.body.append(box);
    setTimeout(() => box.remove(), ms);
  }
</script>`;

/** An expectation is written with a leading "? ". */
const asStep = (step) => (step.startsWith("? ") ? { expect: step.slice(2) } : step);

/**
 * Runs cases in a real browser, on pages served from loopback. `/slow/MS/STATUS` answers late, `/body/MS` and
 * `/events/MS` end late, and `/drop` never answers. A socket at `/echo/MS` sends each message back late. Unless a test
 * is about the watch after the last step, that is left out.
 */
export function useBrowser(settings = { watchMs: 0, watchTimersMs: 0 }) {
  const sites = new Map();
  const server = createServer(async (request, response) => {
    const [, first, second = "", status = 200] = request.url.split("?")[0].split("/");
    if (first === "drop") return request.socket.destroy();
    const late = (text) => sleep(Number(second), text, { ref: false });
    if (first === "slow") return late("ok").then((text) => response.writeHead(Number(status)).end(text));
    if (first === "body" || first === "events") {
      response.writeHead(200, {
        "content-type": first === "body" ? "application/json" : "text/event-stream",
      });
      response.write("\n");
      return response.end(await late("data: news\n\n"));
    }
    const page = sites.get(first)?.[second];
    response.writeHead(page === undefined ? 404 : 200, { "content-type": "text/html" });
    response.end(page?.startsWith("<!doctype") ? page : head + (page ?? "Not found"));
  });
  new WebSocketServer({ server }).on("connection", (socket, { url }) =>
    socket.on("message", (data) => setTimeout(() => socket.send(String(data)), Number(url.split("/")[2]))),
  );
  let device: Device;
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    device = await openBrowser();
  });
  afterAll(async () => {
    await device.close();
    server.close().closeAllConnections();
  });

  return async function run(pages, steps, options = {}) {
    const site = `site${sites.size}`;
    sites.set(site, typeof pages === "string" ? { "": pages } : pages);
    const file = { ...options.suite, cases: [{ name: "Case", ...options.case, steps: steps.map(asStep) }] };
    const suite = parseSuite(JSON.stringify(file), "case.json");
    const app = options.app ?? `http://127.0.0.1:${server.address().port}/${site}/`;
    const events = [];
    const own = options.apart ? device.fork() : device;
    const result = await runCase(
      { suite, testCase: suite.cases[0], app, variables: options.variables ?? {}, ...options.plan },
      {
        device: options.wrap?.(own) ?? own,
        models: options.models,
        recordings: options.recordings,
        memory: options.memory,
        imaging: options.imaging ?? imaging,
        baselines: options.baselines,
        settings: { ...defaultSettings, timeoutMs: 1_200, ...settings, ...options.settings },
        now: () => performance.now(),
        onEvent: (event) => events.push(event),
        signal: options.signal ?? new AbortController().signal,
      },
    );
    const finished = events.filter(({ type }) => type === "step-finished");
    if (options.apart) await own.close();
    const traces = [...new Map(finished.map(({ index, trace }) => [index, trace])).values()];
    return { ...result, events, traces, verdict: `${result.status}${result.reason && `: ${result.reason}`}` };
  };
}

export const overriding = (device, own) =>
  new Proxy(device, { get: (_, key) => own[key] ?? device[key]?.bind?.(device) ?? device[key] });

export const call = (name, args = {}) => ({ call: { name, arguments: args } });

/** The number that a request gives to the first node with this text. */
export function numberOf(request, text) {
  const screen = request.text.slice(request.text.indexOf("Screen:"));
  return Number(new RegExp(`#(\\d+) (\\w+ )?"${text}"`).exec(screen)?.[1]);
}

/** A verifier that gives this answer, and the opposite one to the opposite statement. */
export const judging =
  (answer, evidence = [], more = {}) =>
  ({ text }) => {
    const opposite = text.includes("Is this statement FALSE?");
    const flipped = { yes: "no", no: "yes" }[answer] ?? answer;
    return call("verdict", {
      observed: "What was seen",
      evidence,
      answer: opposite ? flipped : answer,
      ...more,
    });
  };

/** A scripted model behind a real provider client. The agent's moves are used in turn; the last is repeated. */
export async function scripted({
  moves = [],
  verifier = judging("no"),
  provider = "anthropic",
  others = {},
  ...quirks
}) {
  let turn = 0;
  const standIn = await startProvider({
    provider,
    ...quirks,
    answer(request) {
      if (request.tools.some(({ name }) => name === "verdict")) return verifier(request);
      const other = others[request.tools[0].name];
      if (other) return other(request);
      const move = moves[Math.min(turn++, moves.length - 1)];
      return typeof move === "function" ? move(request) : move;
    },
  });
  onTestFinished(() => standIn.close());
  return { models: modelsFromEnv(standIn.env), env: standIn.env, requests: standIn.requests };
}
