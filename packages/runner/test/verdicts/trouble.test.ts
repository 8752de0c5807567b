import { execFileSync } from "node:child_process";
import { overriding, useBrowser } from "@tapproof/testkit/verdicts";
import { expect, test } from "vitest";

const run = useBrowser();
const page = (script) => `<button onclick='${script}'>Go</button><p id="out">Idle</p>`;

test("an app that cannot be reached is an error that says what to check", async () => {
  const { traces } = await run("<p>Here</p>", ['? "Here" is shown']);
  const result = await run("", ['? "Error" is not shown'], { app: `${traces[0].screen.app}/drop` });
  expect(result.verdict).toMatch(/^error: The app did not open: .*Check the URL/);
  expect((await run({}, ['? "Error" is not shown'])).verdict).toMatch(/^error: .*HTTP 404/);
});

test("a request that the network loses makes an error, never a failure or a proof of absence", async () => {
  const lost = page('say("Sending"); fetch("/drop").then(() => say("Sent"), () => {})');
  expect((await run(lost, ['Tap "Go"', '? "Sent" is shown'])).verdict).toMatch(
    /^error: The app may not be to blame: GET/,
  );
  expect((await run(lost, ['Tap "Go"', '? "Error" is not shown'])).status).toBe("error");
});

test("a page that hangs fails its case", async () => {
  expect((await run(page("for (;;);"), ['Tap "Go"'])).verdict).toBe("failed: The page stopped responding.");
});

test("an error in the page's script is noted beside the failure that follows", async () => {
  const { steps } = await run(page('throw new Error("No total")'), ['Tap "Go"', '? "Sent" is shown']);
  expect(steps[1]).toMatchObject({ status: "failed", notes: ["The page threw an error: No total"] });
});

test("a browser that dies is an error, nothing more is tried on it, and the next case has a new one", async () => {
  const wrap = (device) =>
    overriding(device, {
      act: (...args) => device.close().then(() => device.act(...args)),
    });
  const result = await run(page('say("Sent")'), ['Tap "Go"', '? "Sent" is shown'], { wrap });
  expect(result.steps.map(({ status }) => status)).toEqual(["error", "skipped"]);
  expect(result.reason).toContain("The browser was closed or died");
  expect((await run(page('say("Sent")'), ['Tap "Go"', '? "Sent" is shown'])).verdict).toBe("passed");
});

test.runIf(process.platform === "linux")(
  "a page that is killed from outside is an error, and the next case has a new one",
  async () => {
    const killRenderers = () => {
      const rows = execFileSync("ps", ["-eo", "pid=,ppid=,args="], {
        encoding: "utf8",
        maxBuffer: 1e8,
      }).split("\n");
      const all = rows.map((row) => ({ ids: row.trim().split(/ +/, 2).map(Number), row }));
      const isOurs = (pid) => pid === process.pid || all.some(({ ids }) => ids[0] === pid && isOurs(ids[1]));
      for (const { ids, row } of all)
        if (row.includes("--type=renderer") && isOurs(ids[0])) process.kill(ids[0], "SIGKILL");
    };
    const wrap = (device) =>
      overriding(device, {
        act(...args) {
          killRenderers();
          return device.act(...args);
        },
      });
    const steps = ['Tap "Go"', '? "Sent" is shown'];
    // A touch that is on its way to the page may bring the whole browser down.
    expect((await run(page('say("Sent")'), steps, { wrap })).verdict).toMatch(
      /^error: .*(killed from outside|died)/,
    );
    expect((await run(page('say("Sent")'), steps)).verdict).toBe("passed");
  },
);

test("an action that the device lacks is an error that names it", async () => {
  const wrap = (device) => overriding(device, { capabilities: { name: "toy", actions: [] } });
  expect((await run(page(""), ['Long-press "Go"'], { wrap })).verdict).toMatch(
    /^error: The toy device cannot do "longPress"/,
  );
});

test("a run that is stopped is an error", async () => {
  const options = { signal: AbortSignal.timeout(1_500), settings: { timeoutMs: 60_000 } };
  expect((await run(page(""), ['? "Never" is shown'], options)).verdict).toBe("error: The run was stopped.");
});

test("a failed set-up is an error, and teardown still runs", async () => {
  const suite = { setup: ['Tap "Missing"'], teardown: ['Tap "Go"'] };
  const result = await run(page('say("Clean")'), ['? "Idle" is shown'], { suite });
  expect(result.verdict).toMatch(/^error: Set-up did not pass/);
  expect(result.steps.map(({ status }) => status)).toEqual(["failed", "skipped", "passed"]);
});

test("a case with no expectation is reported as such", async () => {
  expect(await run(page('say("Sent")'), ['Tap "Go"'])).toMatchObject({
    status: "passed",
    noExpectation: true,
  });
});

test("secrets reach no result, event or trace", async () => {
  const form = `<input aria-label="Password" type="password" oninput="say('Got ' + this.value)">
    <input aria-label="Key" oninput="history.pushState(null, '', '?k=' + encodeURIComponent(this.value))"><p id="out"></p>`;
  const steps = ['Type "hunter2" into "Password"', 'Type "${api_key}" into "Key"', '? "Got it" is shown'];
  const result = await run(form, steps, { variables: { api_key: "k3y/&value" } });
  expect(result.status).toBe("failed");
  expect(JSON.stringify(result)).toContain("${api_key}");
  expect(JSON.stringify(result)).not.toMatch(/hunter2|k3y/);
});

test("a password that other steps spell out is in no event, whatever its field is called", async () => {
  const form = '<input aria-label="Access" type="password"><input aria-label="Password" type="password">';
  const steps = [
    ...['? "tiger-lily" is not shown', 'Type "hunter22" into "Access"', 'Type "tiger-lily" into "Password"'],
    ...['? "Was hunter22, is tiger-lily" is not shown', '? "k3y-value" is shown', 'Tap "hunter22"'],
  ];
  const result = await run(form, steps, {
    variables: { token: "k3y-value" },
    settings: { timeoutMs: 1, reactionWindowMs: 100 },
  });
  expect(result.steps.at(-1)).toMatchObject({ status: "skipped", text: 'Tap "••••"' });
  expect(JSON.stringify(result)).not.toMatch(/hunter22|tiger-lily|k3y/);
});

test("an alert that comes up while the page loads can be waited on and answered", async () => {
  const html = '<script>alert("Welcome")</script><p>Home</p>';
  expect((await run(html, ["Wait 1 second", 'Tap "OK"', '? "Home" is shown'])).verdict).toBe("passed");
});

test("a secret stays hidden when it is remembered, cut short in a message, or typed under another name", async () => {
  const html = '<p>API key: <b>key-4242</b></p><input aria-label="Access" type="password">';
  const steps = [
    'Remember the text next to "API key" as k',
    'Type "hunter22" into "Access"',
    '? "${token}" is shown',
  ];
  const result = await run(html, steps, { variables: { token: "t0ken-".repeat(20) } });
  expect(result.status).toBe("failed");
  expect(JSON.stringify(result.steps)).not.toMatch(/4242|hunter22|t0ken/);
});

test("each step has its own console and network errors, with no secret, and they decide nothing", async () => {
  const noisy = `<button onclick='go()'>Go</button><p id="out">Idle</p><script>
    async function go() {
      console.warn("Only a warning");
      for (let times = 0; times < 3; times++) console.error("Refused open-sesame at https://a.test/pay?sid=77 Bearer abcdefgh12");
      await fetch("gone?key=hidden");
      say("Sent");
      null.total;
    }</script>`;
  const { status, steps, traces } = await run(noisy, ['Tap "Go"', '? "Sent" is shown', '? "Go" is shown'], {
    variables: { password: "open-sesame" },
  });
  expect(status).toBe("passed");
  const all = steps.flatMap(({ diagnostics = [] }) => diagnostics);
  expect(all.toSorted((a, b) => a.kind.localeCompare(b.kind))).toEqual([
    {
      kind: "console",
      message: "Refused ${password} at https://a.test/pay Bearer ••••",
      source: expect.stringMatching(/^http.*\/:\d+$/),
      count: 3,
    },
    { kind: "exception", message: expect.stringMatching(/^TypeError: .*total/), source: expect.any(String) },
    { kind: "network", message: expect.stringMatching(/^GET http:\S+\/gone → HTTP 404$/) },
  ]);
  expect(traces[0].diagnostics).toEqual(steps[0].diagnostics);
});
