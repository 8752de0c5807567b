import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { joinServer } from "@tapproof/devices";
import { verbatim } from "@tapproof/messages";
import { DeviceError } from "@tapproof/protocol";
import { adds, processes, useCommand } from "@tapproof/testkit/command";
import { listen, never, phoneAt, seen, token } from "@tapproof/testkit/devices/portal";
import { stillDevice } from "@tapproof/testkit/devices/still-device";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, onTestFinished, test } from "vitest";

const tapproof = useCommand();
const patiently = { timeout: 60_000 };
const onLoopback = ["--phone", "--listen", "127.0.0.1:0"];

/** What a phone would learn from the link that a waiting command prints. */
async function pairing({ output }) {
  await expect.poll(() => output.stderr, patiently).toContain("Waiting up to");
  const { searchParams } = new URL(/tapproof:\/\/pair\S+/.exec(output.stderr)[0]);
  return { url: searchParams.get("server"), token: searchParams.get("token") };
}

function joinAs(device, options) {
  const leave = new AbortController();
  onTestFinished(() => leave.abort());
  return joinServer(device, { ...options, signal: leave.signal });
}

test("a browser joined as a phone runs a suite, is back for the next run with no new pairing, and Ctrl-C ends it", async () => {
  const data = scratchFolder();
  const wrong = adds.replace("Adds one", "Adds two").replace("Count 1", "Count 2");
  const first = tapproof(
    ["run", "suite.yaml", ...onLoopback, "--data", data, "--timeout", "1", "--json"],
    adds + wrong,
  );
  const { url, token } = await pairing(first);
  const { host } = new URL(url);
  const phone = tapproof(["device", "browser", "--server", `http://${host}`, "--token", token]);

  const { code, stdout, stderr } = await first.ended;
  const { cases } = JSON.parse(stdout);
  expect(cases).toMatchObject([
    { status: "passed", reset: "new-session" },
    { status: "failed", reason: expect.stringContaining('"Count 1"') },
  ]);
  expect([...readFileSync(cases[0].steps[0].frames.b).subarray(0, 2)]).toEqual([0xff, 0xd8]);
  expect(stderr).toMatch(/█▀.*Connected: .*Reset: new browser session \(2 cases\)/s);
  expect(stdout).not.toContain(token);
  expect(statSync(join(data, "pairing.json")).mode & 0o777).toBe(0o600);
  expect(code).toBe(1);

  const second = await tapproof(["run", "suite.yaml", "--phone", "--listen", host, "--data", data], adds)
    .ended;
  expect([second.code, second.stdout]).toEqual([0, expect.stringContaining("1 passed")]);

  const browser = processes().find(({ parent }) => parent === phone.child.pid).pid;
  phone.child.kill("SIGINT");
  expect(await phone.ended).toMatchObject({
    code: 0,
    stdout: "",
    stderr: expect.not.stringContaining(token),
  });
  await expect.poll(() => processes().filter(({ group }) => group === browser), patiently).toEqual([]);
});

test("a phone is checked, reset as asked and released, and its name cannot steer the terminal", async () => {
  const suite = `\n  - name: Greets\n    steps:\n      - expect: '"Hello" is shown'`;
  const run = tapproof(["run", "suite.yaml", ...onLoopback, "--app", "com.shop", "--reset", "Clear"], suite);
  const { url, token } = await pairing(run);
  await expect(joinAs(stillDevice(""), { url, token: "another" })).rejects.toThrow("refused the token");
  const phone = await phoneAt(
    url,
    { name: "Pixel\x1b[2J" },
    { headers: { Authorization: `Bearer ${token}` } },
  );

  expect([
    await phone.answer({ kind: "ok" }),
    await phone.answer({ ...seen("Hello"), reset: "cleared" }),
  ]).toMatchObject([{ op: "check" }, { op: "reset", app: "com.shop", mode: "clear" }]);
  // The pass is watched before it is final.
  let request = await phone.next();
  expect(request.op).toBe("wait");
  for (; request.op === "wait"; request = await phone.next()) {
    await sleep(request.timeoutMs);
    const outcome = seen("Hello");
    outcome.sighting.elapsedMs = 2_000;
    phone.send({ type: "result", id: request.id, outcome });
  }
  expect(request.op).toBe("release");
  phone.send({ type: "result", id: request.id, outcome: { kind: "ok" } });
  const { code, stdout, stderr } = await run.ended;
  expect([code, stdout]).toEqual([0, expect.stringContaining("Reset: app data cleared (1 case)")]);
  expect(stderr).toContain("A device at 127.0.0.1 has another token.");
  expect(stderr).toContain("Connected: Pixel\\u001b[2J (Pixel 8, Android 14)");
});

test("a phone that fails its check runs no case, and the run and the doctor both give its remedy", async () => {
  const check = () =>
    Promise.reject(new DeviceError("unavailable", verbatim("Turn the accessibility service on.")));
  const device = { ...stillDevice("Hello"), check };
  const commands = [
    tapproof(["run", "suite.yaml", ...onLoopback, "--json"], adds),
    tapproof(["doctor", ...onLoopback, "--json"], "", { TAPPROOF_BROWSER: "no-such-browser" }),
  ];
  for (const command of commands) void joinAs(device, await pairing(command));
  const [run, doctor] = await Promise.all(commands.map(({ ended }) => ended));
  expect([run.code, JSON.parse(run.stdout).reason, device.opened]).toEqual([
    2,
    "Turn the accessibility service on.",
    [],
  ]);
  expect(JSON.parse(doctor.stdout).checks.at(-1)).toEqual({
    name: "Phone",
    status: "fault",
    message: "Turn the accessibility service on.",
  });
});

test("the doctor names a phone that is ready", async () => {
  const doctor = tapproof(["doctor", ...onLoopback], "", { TAPPROOF_BROWSER: "no-such-browser" });
  void joinAs(stillDevice(""), { ...(await pairing(doctor)), identity: { name: "Pixel" } });
  expect((await doctor.ended).stdout).toMatch(/^ok +Phone +Pixel .*took a frame/m);
});

test("with no phone, the run ends at its stated limit and says what to check", async () => {
  const flags = ["--wait", "0.1", "--public-url", "https://tunnel.example/", "--json"];
  const run = tapproof(["run", "suite.yaml", ...onLoopback, ...flags], adds);
  expect((await pairing(run)).url).toBe("wss://tunnel.example/portal");
  const { code, stdout } = await run.ended;
  expect([code, JSON.parse(stdout).reason]).toEqual([
    2,
    expect.stringMatching(/^No phone connected within 0.1 s.*firewall/s),
  ]);
});

test("Ctrl-C ends the wait for a phone", async () => {
  const run = tapproof(["run", "suite.yaml", ...onLoopback], adds);
  await pairing(run);
  run.child.kill("SIGINT");
  expect(await run.ended).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("The run was interrupted."),
  });
});

test("a mistake in the input is told before any wait for a phone", async () => {
  const { code, stderr } = await tapproof(["run", "suite.yaml", ...onLoopback, "--app", "Shop"], adds).ended;
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^--app "Shop" is not a package name/)]);
});

test("a joined browser opens no file, and leaves with 2 when another takes its place", async () => {
  const listener = await listen();
  const browser = tapproof(["device", "browser", "--server", listener.url, "--token", token]);
  const device = await listener.device(never);
  await expect(device.reset(`file://${browser.cwd}/suite.yaml`, never)).rejects.toThrow(
    "does not open file: URLs",
  );
  await device.close();
  await phoneAt(listener.url);
  expect(await browser.ended).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Another device is using this token."),
  });
});
