import { call, judging, numberOf, overriding, scripted, useBrowser } from "@tapproof/testkit/verdicts";
import { describe, expect, test } from "vitest";

// Most of each test is a wait, so they run side by side, each in a session of its own.
const inBrowser = useBrowser({ timeoutMs: 300, watchMs: 1_000 });
const run = (page, steps, options) => inBrowser(page, steps, { apart: true, ...options });
const page = (script, rest = "") =>
  `<button onclick="go()">Go</button><button onclick='$("other").textContent++'>Other</button>
  <p id="out">Idle</p><p id="other">0</p>${rest}
  <script>const sleep = (ms) => new Promise((done) => setTimeout(done, ms)); async function go() { ${script} }</script>`;
const sent = ['Tap "Go"', '? "Sent" is shown'];
const statuses = ({ steps }) => steps.map(({ status }) => status).join();
const asOnAPhone = (device) => {
  const blind = ({ work: _work, pending: _pending, ...rest }) => rest;
  return overriding(device, {
    reset: (...all) => device.reset(...all).then(blind),
    observe: (...all) => device.observe(...all).then(blind),
    waitForChange: (...all) => device.waitForChange(...all).then(blind),
    act: (...all) => device.act(...all).then((done) => ({ ...done, observation: blind(done.observation) })),
  });
};

describe.concurrent("network work is waited for, through its whole chain", () => {
  test.each([
    ["a body that comes after its headers", 'await (await fetch("/body/700")).text()'],
    ["a body that is read as a stream", 'for await (const _ of (await fetch("/body/700")).body);'],
    ["requests that look alike", 'for (const id of [1, 2, 3, 4]) await fetch("/slow/200?id=170000000" + id)'],
    [
      "retries",
      'for (const _ of [1, 2]) { await fetch("/slow/1/409", { method: "POST" }); await sleep(700) }',
    ],
    [
      "an XMLHttpRequest",
      'await new Promise((onload) => { const x = Object.assign(new XMLHttpRequest(), { onload }); x.open("POST", "/slow/700"); x.send() })',
    ],
    [
      "a picture",
      'await new Promise((onerror) => Object.assign(new Image(), { onerror, src: "/slow/700/404" }))',
    ],
    [
      "an event stream",
      'await new Promise((onmessage) => Object.assign(new EventSource("/events/700"), { onmessage }))',
    ],
    [
      "a socket's reply",
      'const s = new WebSocket(`ws://${location.host}/echo/700`); s.onopen = () => s.send("hi"); await new Promise((heard) => s.onmessage = heard)',
    ],
    [
      "a write that a loop from before makes",
      'await new Promise((done) => { window.job = () => fetch("/slow/1200", { method: "POST" }).then(done) }, setTimeout(Date, 400))',
      "<script>setInterval(() => { window.job?.(); window.job = undefined }, 30)</script>",
    ],
    [
      "a form that is posted into a hidden frame",
      'document.forms[0].submit(); await new Promise((onload) => $("sink").onload = onload)',
      '<iframe name="sink" id="sink" hidden></iframe><form method="post" target="sink" action="/slow/700"></form>',
    ],
  ])("%s", async (_, work, rest) => {
    const result = await run(page(`say("Sent"); ${work}; say("Refused")`, rest), [...sent, 'Tap "Other"']);
    expect(statuses(result)).toBe("passed,failed,skipped");
  });

  test("a new page's first data over a socket counts as loading", async () => {
    const html = `<p id="out">People</p><script>const s = new WebSocket("ws://" + location.host + "/echo/500");
      s.onopen = () => s.send("Bob"); s.onmessage = ({ data }) => say(data)</script>`;
    const result = await run(html, ['? "Bob" is not shown'], { settings: { watchMs: 0 } });
    expect(result.verdict).toBe('failed: "Bob" is shown.');
  });

  test("a write that is open after 10 s is an error, and a read is only noted", async () => {
    const open = (method) => run(page(`say("Sent"); fetch("/slow/60000", { method: "${method}" })`), sent);
    const late = run(page('await fetch("/slow/60000"); say("Sent")'), sent);
    const [write, read] = await Promise.all([open("POST"), open("GET")]);
    expect(write.verdict).toMatch(/^error: POST \S+ had no answer after 1\d s/);
    expect([read.verdict, read.steps[1].notes.at(-1)]).toEqual([
      "passed",
      expect.stringMatching(/still open/),
    ]);
    expect((await late).verdict).toMatch(/^error: The app was still waiting for GET/);
  });
});

describe.concurrent("other work holds nothing up, and is watched", () => {
  test.each([
    ["a timer", "await sleep(2200)"],
    ["an animation", "await document.body.animate([{ color: 'red' }], 1500).finished"],
    [
      "a worker",
      `const w = new Worker(URL.createObjectURL(new Blob(["onmessage = () => setTimeout(() => postMessage(1), 1500)"])));
      w.postMessage(1); await new Promise((heard) => w.onmessage = heard)`,
    ],
  ])("%s fails its step, also after a later one", async (_, work) => {
    const html = page(`say("Sent"); ${work}; say("Refused")`);
    const later = [...sent, 'Tap "Other"', '? "1" is shown', "Wait 2.5 seconds"];
    const [last, earlier] = await Promise.all([run(html, sent), run(html, later)]);
    expect(last.reason).toMatch(/took it back.*"Refused" took its place.*"Sent" appears/s);
    expect(earlier.steps[1].status).toBe("failed");
    expect(last.traces.at(-1).screen.nodes.map(({ text }) => text)).toContain("Refused");
    expect((await run(html, ['Tap "Go"', '? "Sent" appears'])).verdict).toBe("passed");
  });

  test("evidence that the action brought is not to be replaced by anything", async () => {
    const loop = '<script>setInterval(() => window.at < Date.now() && say("Refused"), 100)</script>';
    expect((await run(page('say("Sent"); window.at = Date.now() + 600', loop), sent)).status).toBe("failed");
  });

  test("an error that comes late fails its absence, and a box that a script unticks fails its state", async () => {
    const html = page(
      'box.checked = true; await sleep(900); box.checked = false; toast("Refused", 50)',
      '<label><input type="checkbox" id="box">Liked</label>',
    );
    const results = await Promise.all(
      ['? "Refused" is not shown', '? "Liked" is checked'].map((check) => run(html, ['Tap "Go"', check])),
    );
    expect(results.map(statuses)).toEqual(["passed,failed", "passed,failed"]);
  });

  test.each([
    [
      "a pseudo-element's animation",
      'document.body.className = "busy"; await new Promise((end) => onanimationend = end)',
      "<style>@keyframes fade { to { opacity: 0 } } .busy::after { content: ''; animation: fade 1.8s }</style>",
    ],
    [
      "a message down a port that was sent away",
      "port.postMessage(1); await new Promise((heard) => port.onmessage = heard)",
      `<script>const { port1: port, port2 } = new MessageChannel();
      const code = "onmessage = ({ ports: [p] }) => p.onmessage = () => setTimeout(() => p.postMessage(1), 1800)";
      new Worker(URL.createObjectURL(new Blob([code]))).postMessage(0, [port2])</script>`,
    ],
    [
      "a reply that comes after a heartbeat's",
      'socket.send("order"); await new Promise((heard) => socket.onmessage = ({ data }) => data === "order" && heard())',
      `<script>const socket = new WebSocket("ws://" + location.host + "/echo/1800");
      socket.onopen = () => setInterval(() => socket.send("ping"), 200)</script>`,
    ],
  ])("the watch lasts for %s", async (_, work, rest) => {
    expect((await run(page(`say("Sent"); ${work}; say("Refused")`, rest), sent)).status).toBe("failed");
  });

  test("a tick is watched as a check is", async () => {
    const box =
      '<label><input type="checkbox" onchange="setTimeout(() => this.checked = false, 800)">Liked</label>';
    expect((await run(box, ['Tick "Liked"'])).verdict).toMatch(/^failed: .*"Liked" .*is unchecked/);
  });

  test("a figure that a count-up passes through does not hold", async () => {
    const html = page(
      'let n = 0; const id = setInterval(() => { say("Points " + ++n); if (n === 4) clearInterval(id) }, 200)',
    );
    const at = (n) =>
      run(html, ['Tap "Go"', `? "Points ${n}" is shown`, 'Tap "Other"'], { settings: { timeoutMs: 2_500 } });
    expect([(await at(2)).status, (await at(4)).status]).toEqual(["failed", "passed"]);
  });

  test("an Undo bar is still there after a check, and a tap that starts nothing is not waited on", async () => {
    const html = page(
      'say("Archived"); toast("Undo", 60000); setTimeout(() => say("Gone"), 60000)',
      "<button>Dead</button>",
    );
    const settings = { reactionWindowMs: 600_000 };
    const steps = ['Tap "Go"', '? "Archived" is shown', 'Tap "Dead"', '? "Undo" is still shown'];
    expect((await run(html.replaceAll("60000", "7000"), steps, { settings })).verdict).toBe("passed");
  });

  test("a worker's script and a poller that was there before are not waited for", async () => {
    const poll = '<script>(async () => { for (;;) await fetch("/slow/300") })()</script>';
    const result = await run(page('new SharedWorker("/slow/1"); say("Sent")', poll), sent);
    expect([result.verdict, result.steps[1].notes]).toEqual(["passed", []]);
  });

  test("a picture that is lazy or called off, and a synchronous request that failed, are not waited for", async () => {
    const html = page(`const [lazy, dropped, x] = [new Image(9, 9), new Image(), new XMLHttpRequest()];
      lazy.src = "/slow/1/404"; lazy.loading = "lazy"; lazy.style.marginTop = "20000px"; document.body.append(lazy);
      dropped.src = "/slow/2/404"; dropped.removeAttribute("src");
      x.open("POST", "/drop", false); try { x.send() } catch { say("Sent") }`);
    const result = await run(html, sent);
    expect([result.verdict, result.steps[1].notes]).toEqual(["passed", []]);
  });

  test("the last watch sees out the timer of an earlier step", async () => {
    const html = page('say("Sent"); await sleep(2200); say("Refused")');
    expect(statuses(await run(html, [...sent, 'Tap "Other"']))).toBe("passed,failed,passed");
  });

  test("a pass that was taken back is named when the next action fails", async () => {
    const html = page('say("Sent"); await sleep(900); say("Refused")');
    const result = await run(html, [...sent, 'Tap "Unsend"'], { settings: { timeoutMs: 2_000 } });
    expect(statuses(result)).toBe("passed,failed,failed");
  });

  test("work that cannot be followed is taken for the action's", async () => {
    const html = page('scheduler.postTask(() => say("Lost"), { delay: 800 })');
    expect((await run(html, ['Tap "Go"', '? "Idle" is shown'])).status).toBe("failed");
  });

  test("a phone is watched too", async () => {
    const after = (text) =>
      run(page(`say("Sent"); await sleep(700); say("${text}")`), sent, { wrap: asOnAPhone });
    expect([(await after("Refused")).status, (await after("Idle")).status]).toEqual(["failed", "passed"]);
  });
});

describe.concurrent("what takes nothing back", () => {
  test.each([
    ["a label that a timer puts back", 'say("Sent"); await sleep(900); say("Idle")'],
    ["a label that is cleared before it is looked for", 'say("Sent"); await sleep(450); say("")'],
    ["a toast that gives way to the next", 'toast("Sent", 800); await sleep(800); toast("Synced", 800)'],
    ["a page that moves on", 'say("Sent"); await sleep(800); history.pushState(0, "", "home"); say("Home")'],
    [
      "a pop-up over it",
      'say("Sent"); await sleep(800); document.body.insertAdjacentHTML("beforeend", "<div class=scrim><div>Rate us</div></div>")',
    ],
    [
      "the clearing of a message that a failure brought",
      'await fetch("/slow/1/401"); say("Sent"); await sleep(900); say("")',
    ],
    [
      "a label that is put back after a request was called off",
      'say("Sent"); const c = new AbortController(); fetch("/slow/3000", c).catch(() => {}); await sleep(100); c.abort("stale"); await sleep(800); say("Idle")',
    ],
    [
      "a message that is cleared, so that rows move into view",
      'say("Sent"); out.style.height = "300px"; other.innerHTML = [..."abcdefghijklmnopqrstuvwxyz"].map((row) => "<p>Row " + row).join(""); await sleep(900); out.remove()',
    ],
  ])("%s", async (_, script) => {
    expect((await run(page(script), sent)).verdict).toBe("passed");
  });

  test("but a label that is put back after a failure does", async () => {
    const html = page(
      'say("Sent"); await sleep(700); await fetch("/slow/1/500"); await sleep(100); say("Idle")',
    );
    const result = await run(html, sent);
    expect(result).toMatchObject({ status: "failed", warnings: [expect.stringMatching(/HTTP 500/)] });
  });

  test("also after a failure that comes before the label has been read", async () => {
    const html =
      page(`const answer = fetch("/slow/0/500"); for (const at = Date.now(); Date.now() < at + 100; );
      say("Sent"); await answer; await sleep(900); say("Idle")`);
    expect((await run(html, sent)).status).toBe("failed");
  });

  test("waiting for a text to go explains the going of that text alone", async () => {
    const html = page(
      'say("Sent"); other.textContent = "Syncing"; await sleep(1200); say("Refused"); other.remove()',
    );
    const until = (text) =>
      run(html, [...sent, `? "${text}" disappears`], { settings: { timeoutMs: 5_000 } });
    const results = await Promise.all([until("Syncing"), until("Sent")]);
    expect(results.map(({ status }) => status)).toEqual(["failed", "passed"]);
  });

  test("a later step, even through a poller that the action began", async () => {
    const html = page(
      'const show = () => say($("other").textContent === "0" ? "Sent" : "Read"); show(); setInterval(() => fetch("/slow/1").then(show), 600)',
    );
    expect((await run(html, [...sent, 'Tap "Other"', "Wait 1 second"])).verdict).toBe("passed");
  });

  test("a change that the next step waits for", async () => {
    const html = page('say("Sent"); await sleep(700); say("On its way"); await sleep(700); say("Delivered")');
    const settings = { timeoutMs: 5_000 };
    expect((await run(html, [...sent, '? "Delivered" is shown'], { settings })).verdict).toBe("passed");
    expect(statuses(await run(html, [...sent, "Wait 1 second", '? "Go" is shown']))).toBe(
      "passed,failed,passed,passed",
    );
  });
});

describe.concurrent("a page that breaks", () => {
  test("an HTTP 5xx page fails its step, unless the next checks a text on it", async () => {
    const form = '<form method="post" action="/slow/1/500"><button>Go</button></form>';
    expect((await run(form, ['Tap "Go"', '? "Required" is not shown'])).verdict).toMatch(
      /^failed: POST .* HTTP 500/,
    );
    expect((await run(form, ['Tap "Go"', '? "ok" is shown', '? "Required" is not shown'])).verdict).toBe(
      "passed",
    );
  });

  test("a step of several actions does not go on from one", async () => {
    const result = await run('<a href="/slow/1/500">Go</a>', ['Repeat 2 times: tap "Go", then go back']);
    expect(result.verdict).toMatch(/^failed: In round 1: GET .* HTTP 500/);
  });

  test("one in a new tab fails its step too, and those of frames and pictures are named", async () => {
    const [tab, parts] = await Promise.all([
      run('<a href="/slow/1/500" target="_blank">Go</a>', ['Tap "Go"']),
      run(
        page(`other.innerHTML = "<iframe src=/slow/1/500></iframe><img src=/slow/1/503>"; say("Sent")`),
        sent,
      ),
    ]);
    expect(tab.verdict).toMatch(/^failed: GET .* HTTP 500/);
    expect([parts.verdict, parts.warnings.length]).toEqual(["passed", 2]);
  });

  test("a page that goes blank after an uncaught error fails its step", async () => {
    const result = await run(page('document.body.innerHTML = ""; null.total'), ['Tap "Go"']);
    expect(result.verdict).toBe("failed: The page went blank after an uncaught error.");
  });
});

describe("with a model", () => {
  const tap = (text) => (request) => call("tap", { node: numberOf(request, text) });

  test("the agent finds no way round an HTTP 5xx page", async () => {
    const moves = [tap("Pay"), call("key", { key: "back" }), tap("Go"), call("done")];
    const { models } = await scripted({ moves, verifier: judging("yes", ["Sent"]) });
    const html = page('say("Sent")', '<a href="/slow/1/500">Pay</a>');
    expect((await run(html, ["Get the order paid"], { models })).verdict).toMatch(/^failed: GET .* HTTP 500/);
  });

  test("a countdown that the verifier cites may go on, and so may what only has to appear", async () => {
    const { models } = await scripted({ verifier: judging("yes", ["Wait 60"]) });
    const judged = (timer, statement) =>
      run(
        page(`let n = 60; say("Wait 60"); ${timer}(() => say("Wait " + --n), 2500)`),
        ['Tap "Go"', `? ${statement}`],
        { models },
      );
    const results = await Promise.all([
      judged("setInterval", "The app counts the seconds down"),
      judged("setTimeout", "Some request to be patient appears on the way"),
      judged("setTimeout", "The app asks for patience"),
    ]);
    expect(results.map(({ status }) => status)).toEqual(["passed", "passed", "failed"]);
  });

  test("the checks that are recorded for a statement are watched in the first run too", async () => {
    const checks = ['"Sent" is shown', '"Refused" is not shown'];
    const { models } = await scripted({
      verifier: judging("yes", ["Sent"]),
      others: { checks: () => call("checks", { checks, covers: ["It was sent", "not refused"] }) },
    });
    const saved = [];
    const recordings = {
      mode: "read-write",
      load: async () => undefined,
      save: async (one) => saved.push(one),
    };
    const html = page(
      'say("Sent"); old.hidden = true; await sleep(2500); old.hidden = false',
      '<p id="old">Refused</p>',
    );
    const result = await run(html, ['Tap "Go"', "? It was sent and not refused"], { models, recordings });
    expect([statuses(result), saved]).toEqual(["passed,failed", []]);
  });
});
