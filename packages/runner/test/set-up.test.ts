import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { parseSuite } from "@tapproof/cases";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { afterAll, beforeAll, expect, test } from "vitest";
import { AccountPool } from "../src/account-pool.ts";
import { resultSheets, runSuites, toAllure, toJunit } from "../src/index.ts";
import { chatDevices } from "./chat-device.ts";

let requests = [];
let during = (_request) => {};
const answer = async (request, response) => {
  const url = new URL(request.url, "http://localhost");
  const seen = {
    line: `${request.method} ${request.url}`,
    url,
    headers: request.headers,
    body: await textOf(request),
  };
  requests.push(seen);
  await during(seen);
  const [, name, more] = url.pathname.split("/");
  if (name === "drop") return request.socket.destroy();
  if (name === "hang") return;
  if (name === "away")
    return response.writeHead(Number(more), { location: `${origin(elsewhere)}/landed` }).end();
  response.statusCode = name === "status" ? Number(more) : 200;
  if (name === "page") return response.end("<p>Hello</p>");
  if (name === "huge") return response.end("x".repeat(5_000_001));
  const count = requests.filter(({ line }) => line === seen.line).length;
  response.end(
    `{"id": 1234567890123456789, "count": ${count}, "token": "tk-9f8e7d", "code": "481516", "items": [{"n": 1.50}, "b"]}`,
  );
};
const [backEnd, elsewhere] = [createServer(answer), createServer(answer)];
const origin = (server) => `http://127.0.0.1:${server.address().port}`;
beforeAll(() =>
  Promise.all([backEnd, elsewhere].map((server) => once(server.listen(0, "127.0.0.1"), "listening"))),
);
afterAll(() => {
  for (const server of [backEnd, elsewhere]) server.close().closeAllConnections();
});

async function run(json, { onRequest = () => {}, ...options } = {}) {
  const { phones, open } = chatDevices();
  requests = [];
  during = (request) => onRequest(request, phones);
  const cases = json.cases.map((one, at) => ({ name: `Case ${at + 1}`, ...one }));
  const suite = parseSuite(JSON.stringify({ url: origin(backEnd), ...json, cases }), "a.yaml");
  const [events, dataDir] = [[], scratchFolder()];
  const result = await runSuites({
    suites: [{ suite, file: "a.yaml" }],
    dataDir,
    openDevice: open,
    openOtherDevice: open,
    settings: { timeoutMs: 30, reactionWindowMs: 10 },
    onEvent: (event) => events.push(event),
    ...options,
  });
  const verdicts = result.cases.map(
    ({ status, reason }) => `${status}${reason && `: ${reason.split("\n")[0]}`}`,
  );
  return { result, verdicts, events, dataDir, phones, lines: requests.map(({ line }) => line) };
}

const shown = '"Chat" is shown';
const each = (...steps) => ({ cases: steps.map((one) => ({ steps: [one].flat() })) });

test("a failed set-up blocks its cases with one cause, and every teardown step is still tried", async () => {
  const teardown = ['Tap "Missing"', 'Tap "Mute"', "DELETE /status/500", "DELETE /seed"];
  const { result, lines, phones } = await run({
    setup: ["POST /status/503"],
    teardown,
    ...each('Tap "Send"', shown),
  });
  expect(result.cases.map(({ status, blocked }) => [status, blocked])).toEqual(
    Array(2).fill(["error", "POST /status/503"]),
  );
  expect(result.cases[0].steps.map(({ status }) => status).join(" ")).toBe(
    "failed skipped failed passed failed passed",
  );
  expect(lines.slice(0, 3)).toEqual(["POST /status/503", "DELETE /status/500", "DELETE /seed"]);
  expect(phones[0].state.did).toEqual(["reset", "Mute", "reset", "Mute"]);
});

test("teardown runs after a cancel, and its requests after the device is lost", async () => {
  const teardown = ['Tap "Mute"', "DELETE /seed"];
  const stop = new AbortController();
  const cancelled = await run(
    { teardown, ...each("GET /hang", shown) },
    { signal: stop.signal, onRequest: () => stop.abort() },
  );
  expect(cancelled.verdicts).toEqual([
    "error: The run was stopped.",
    "error: Not run. The run was interrupted.",
  ]);
  expect([cancelled.lines, cancelled.phones[0].state.did]).toEqual([
    ["GET /hang", "DELETE /seed"],
    ["reset", "Mute"],
  ]);

  const onRequest = (_request, [phone]) => Object.assign(phone.state, { lost: true });
  const lost = await run({ teardown, ...each(["GET /a", shown]) }, { onRequest });
  expect([lost.verdicts, lost.lines]).toEqual([["error: The phone has gone."], ["GET /a", "DELETE /seed"]]);
});

test("a request's values stay in their place, and what it saves reaches later steps", async () => {
  const variables = { odd: 'a&b=c/"d"\\ #小', count: "3", api: `${origin(backEnd)}/` };
  const { verdicts } = await run({
    variables,
    ...each([
      'POST "${api}/users/${odd}?q=${odd}" with JSON {"a": "<${odd}>", "b": ${odd}, "n": ${count}}, save "$.id" as id and save "$.token" as t',
      '发送 PUT 请求到"/users/${id}"，带请求头"Authorization: Bearer ${t}"，预期状态码为 200，"$.items[0].n"为 1.5，"items"包含"b"',
    ]),
  });
  expect(verdicts).toEqual(["passed"]);
  const [{ url, body, headers }, second] = requests;
  expect(url.pathname.split("/").map(decodeURIComponent)).toEqual(["", "users", variables.odd]);
  expect([...url.searchParams]).toEqual([["q", variables.odd]]);
  expect([JSON.parse(body), headers["content-type"]]).toEqual([
    { a: `<${variables.odd}>`, b: variables.odd, n: 3 },
    "application/json",
  ]);
  expect([second.line, second.headers.authorization]).toEqual([
    "PUT /users/1234567890123456789",
    "Bearer tk-9f8e7d",
  ]);
});

test("a wrong answer fails, no answer is an error, and only a request that says so is sent again", async () => {
  const expected = {
    'GET /poll until "$.count" is at least 2 within 20 seconds': /^passed$/,
    'POST /once, expect "$.count" is 2': /^failed: \$.count is 1, and should be "2"/,
    'GET /never until "$.state" is "paid"': /^failed: \$.state does not exist/,
    "GET /status/404": /^failed: The status is 404/,
    "GET /status/404, expect status 404": /^passed$/,
    'GET /page, expect "$.error" does not exist': /^failed: \$.error cannot be read/,
    'GET /page, expect "$" contains "Hello"': /^passed$/,
    'GET /a, save "$.none" as n': /^failed: \$.none does not exist/,
    "POST /drop": /^error: No answer from http/,
    "GET /hang within 0.05 seconds": /^error: No answer .* within 0.05 s/,
    "GET /huge": /^error: The answer is larger than 5 MB/,
    'GET "/a/${up}/b"': /^error: The value of \$\{up\} would send the request elsewhere/,
    'GET /a with header "X-Note: ${lines}"': /^error: The header "x-note" may hold only ASCII/,
    'POST /away/307 with JSON {"a": 1}': /^error: The request was redirected/,
    'GET /away/302 with header "X-Key: mine", expect "$.count" is 1': /^passed$/,
  };
  const { verdicts, lines } = await run({
    variables: { up: "..", lines: "a\nB: c" },
    ...each(...Object.keys(expected)),
  });
  expect(verdicts).toEqual(Object.values(expected).map((pattern) => expect.stringMatching(pattern)));
  expect(lines.filter((line) => line.startsWith("POST"))).toEqual([
    "POST /once",
    "POST /drop",
    "POST /away/307",
  ]);
  expect([requests.at(-1).line, requests.at(-1).headers["x-key"]]).toEqual(["GET /landed", undefined]);
});

test("a flow's parameters are its own, and its steps stand under its name", async () => {
  const flows = [
    {
      name: "Write",
      parameters: ["word"],
      steps: ['Type "${word}" into "Note"', 'GET /a, save "$.count" as count'],
    },
    {
      name: "Greet",
      parameters: ["who"],
      steps: ['Run the "write" flow with word “"Hi" ${who}”', '执行流程"Write"，word 为"${who}"'],
    },
  ];
  const steps = [
    'Run flow "Greet" with who "Ada"',
    'Run flow "Write"',
    'Type "${word} ${count}" into "Note"',
    shown,
  ];
  const { result, phones } = await run({ variables: { word: "own" }, flows, ...each(steps) });
  expect(phones[0].state.did).toEqual(["reset", '"Hi" Ada', "Ada", "own", "own 3"]);
  expect(result.cases[0].steps.map(({ flow = [] }) => flow.join("/"))).toEqual([
    ...Array(4).fill("Greet/Write"),
    "Write",
    "Write",
    "",
    "",
  ]);
});

test("one phone sees what came since the other's last action, and nothing from before it", async () => {
  const cases = [
    ['Tap "Send"', 'On B, "Ping" appears', '在 B 上，点击"Send"', "Wait 1 ms", 'On A: "Ping" appears'],
    ['Tap "Send"', 'On A, tap "Mute"', 'On phone B, "Ping" appears'],
    ['Tap "Send"', 'On B, "Ping" never appears'],
  ].map((steps) => ({ devices: ["A", "B"], steps }));
  const { result, events, phones } = await run({ cases });
  expect(result.cases.map(({ status }) => status)).toEqual(["passed", "failed", "failed"]);
  expect(result.cases[0].steps.map(({ device }) => device).join("")).toBe("ABBAA");
  expect(
    events
      .filter(({ trace }) => trace)
      .slice(0, 2)
      .map(({ trace }) => trace.device),
  ).toEqual(["A", "B"]);
  expect(phones.map(({ closed }) => closed)).toEqual([true, true]);
});

test("a step that the device has no means for is refused before any case begins", async () => {
  const { result, phones } = await run({
    flows: [{ name: "F", steps: ['Long-press "Send"'] }],
    ...each(shown, 'Run flow "F"'),
  });
  expect(result.reason).toContain('"Case 2": The chat device cannot do "longPress"');
  expect(phones[0].state.did).toEqual([]);
});

test("cases that run at once never share an account, though some need two", async () => {
  const inUse = new Set();
  const shared = [];
  const onRequest = ({ url }) => {
    for (const user of url.searchParams.getAll("u")) {
      if (url.pathname === "/out") inUse.delete(user);
      else if (inUse.has(user)) shared.push(user);
      else inUse.add(user);
    }
  };
  const cases = Array.from({ length: 12 }, (_, at) => {
    const users = ["u=${buyer.user}", "u=${buyer.user}&u=${buyer2.user}", "u=${buyer.user}&u=${vip.user}"][
      at % 3
    ];
    return { steps: [`POST /in?${users}`, "Wait 5 ms", shown], teardown: [`POST /out?${users}`] };
  });
  const accounts = { buyer: ["ada", "bo", "cy"].map((user) => ({ user })), vip: [{ user: "ada" }] };
  const { verdicts, lines } = await run({ accounts, cases }, { workers: 4, onRequest });
  expect([verdicts, shared]).toEqual([Array(12).fill("passed"), []]);
  expect(lines.slice(0, 2).sort()).toEqual(["POST /in?u=ada", "POST /in?u=bo&u=cy"]);
});

test("a case that gives up waiting for accounts keeps none from the next", async () => {
  const [pool, stop, { signal }] = [new AccountPool(), new AbortController(), new AbortController()];
  await pool.take([["a"]], signal);
  const both = pool.take([["a"], ["b"]], stop.signal);
  const behind = pool.take([["b"]], signal);
  stop.abort();
  await expect(both).rejects.toThrow();
  expect((await behind).keys).toEqual(["b"]);
});

test("no secret is in anything that is stored or told, wherever it came from", async () => {
  const steps = [
    'GET /a with header "Authorization: Bearer written-out", save "$.code" as secret code, save "$.token" as t',
    ...["${card}", "${given}", "${account.password}", "${code}", "${t}"].map(
      (text) => `Run flow "Write" with word "${text}"`,
    ),
    'Run flow "Enter" with password "passed-on"',
    'POST /status/400 with JSON {"password": "in-the-body"}',
  ];
  const flows = [
    ["Write", "word"],
    ["Enter", "password"],
  ].map(([name, one]) => ({ name, parameters: [one], steps: [`Type "\${${one}}" into "Note"`] }));
  const { result, events, dataDir, phones } = await run(
    {
      secrets: ["card"],
      variables: { card: "4111-1111" },
      accounts: [{ user: "ada", password: "of-the-account" }],
      flows,
      ...each(steps),
    },
    { variables: { given: "from-outside" }, secrets: ["given"] },
  );
  const typed = ["4111-1111", "from-outside", "of-the-account", "481516", "tk-9f8e7d", "passed-on"];
  expect(phones[0].state.did.slice(1)).toEqual(typed);
  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const all = [
    JSON.stringify([result, events]),
    toJunit(result),
    ...files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")),
  ].join();
  expect(all).toContain("Typed ${card}");
  expect([...typed, "written-out", "in-the-body"].filter((secret) => all.includes(secret))).toEqual([]);
});

test("a skipped or manual case is in every report, and never as a pass", async () => {
  const leftOut = [
    { skip: "Being rebuilt", steps: ['Type "${unknown}"'] },
    { manual: "Needs a card", steps: ["Pay"] },
  ];
  const { result, verdicts } = await run({ cases: [...leftOut, { steps: [shown] }] });
  expect([result.status, ...verdicts]).toEqual([
    "passed",
    "error: Skipped: Being rebuilt",
    "error: Manual: Needs a card",
    "passed",
  ]);
  expect(toJunit(result)).toMatch(
    /tests="3" failures="0" errors="0" skipped="2".*<skipped message="Manual: Needs a card"/s,
  );
  expect(resultSheets(result)[0].rows.map((row) => row[4])).toEqual(["skipped", "manual", "passed"]);
  const allure = [];
  for await (const { bytes } of toAllure(result, { startedAt: 0, readFrame: async () => undefined }))
    allure.push(JSON.parse(Buffer.from(bytes).toString()).status);
  expect(allure).toEqual(["skipped", "skipped", "passed"]);

  const nothing = await run({ cases: leftOut });
  expect([nothing.result.status, nothing.phones]).toEqual(["error", []]);
  expect(toJunit(nothing.result)).toContain('<error message="No case was run');
});
