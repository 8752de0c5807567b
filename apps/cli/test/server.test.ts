import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { useCommand } from "@tapproof/testkit/command";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { adminToken, makeStorage, startTestServer } from "@tapproof/testkit/server/harness";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { ServerClient } from "../src/remote/client.ts";

const command = useCommand();
const frame = Buffer.from("\xff\xd8\xff a frame", "latin1");
const cases = `
  - name: Adds one
    steps:
      - Tap "\${button}"
      - expect: '"Count: 1" is shown'
  - name: Adds two
    steps:
      - Tap "\${button}"
      - expect: '"Count: 2" is shown'`;

let server: Awaited<ReturnType<typeof startTestServer>>;
let phone: Awaited<ReturnType<typeof joinDevice>>;
/** While it is set, the phone tells it of a tap and then hangs. */
let onTap: (() => void) | undefined;

beforeAll(async () => {
  server = await startTestServer({ storage: await makeStorage({ embedded: true }) });
  const before = (op, signal) => {
    if (op !== "act" || !onTap) return;
    onTap();
    onTap = undefined;
    return once(signal, "abort");
  };
  const device = counterDevice({ before, picture: () => frame });
  phone = await joinDevice(server, "Pixel", { device, pools: ["lab"] });
});

afterAll(async () => {
  await phone.leave();
  await server.stop();
  await server.storage.remove();
});

const run = (args, token = adminToken, text = cases) =>
  command(["run", "suite.yaml", "--server", server.url, "--var", "button=Add", ...args], text, {
    TAPPROOF_TOKEN: token,
  });

const nextTap = () => new Promise<void>((resolve) => (onTap = resolve));

test("a run on a server reports as a local one does, and points to the file's own lines", async () => {
  const flags = "--pool lab --project default --timeout 0.2 --json --junit r.xml --html r.html".split(" ");
  const { code, stdout, stderr, cwd } = await run([...flags, "--record", "Again", "--strict"]).ended;
  expect(code, stderr).toBe(1);
  expect((await server.get("/api/runs")).items[0].request).toMatchObject({ record: "again", strict: true });
  const result = JSON.parse(stdout);
  expect(Object.keys(result)).toEqual(["status", "cases"]);
  expect(result.cases).toMatchObject([
    {
      name: "Adds one",
      status: "passed",
      device: "Pixel",
      modelCalls: 0,
      steps: [{ via: "literal", line: 6 }, {}],
    },
    { name: "Adds two", status: "failed", file: "suite.yaml" },
  ]);
  expect(stderr).toContain("[2/2] Adds two");
  expect(stderr).toContain("suite.yaml:11:");
  expect(stderr).toContain(
    `${server.url}/api/images/${createHash("sha256").update(frame).digest("hex")}.jpg`,
  );
  expect(readFileSync(join(cwd, "r.xml"), "utf8")).toMatch(/tests="2" failures="1"/);
  expect(readFileSync(join(cwd, "r.html"), "utf8")).toContain(frame.toString("base64"));
});

test("it follows a run through the server's restart, and the same file is the same suite", async () => {
  const tapped = nextTap();
  const { ended, output } = run(["--device", "Pixel", "--case", "adds ONE"]);
  await Promise.race([tapped, ended]);
  await server.stop();
  await eventually(() => expect(output.stderr).toContain("out of reach"));
  server = await startTestServer({ storage: server.storage, port: Number(new URL(server.url).port) });
  const { code, stdout } = await ended;
  expect(stdout).toContain("1 passed, 0 failed, 0 errors");
  expect(code).toBe(0);
  expect((await server.get("/api/projects/default/suites")).items).toHaveLength(1);
});

test("Ctrl-C cancels the run on the server", async () => {
  const tapped = nextTap();
  const { child, ended } = run(["--device", "Pixel"]);
  await Promise.race([tapped, ended]);
  child.kill("SIGINT");
  expect((await ended).code).toBe(2);
  expect((await server.get("/api/runs")).items[0]).toMatchObject({ cancelled: true, status: "error" });
});

test("edits made on the server are kept and told of, and a conflict stops the run until a side is chosen", async () => {
  const [suite] = (await server.get("/api/projects/default/suites")).items;
  const { id } = (await server.get(`/api/suites/${suite.id}/cases`)).items[1];
  const { body, version } = await server.get(`/api/cases/${id}`);
  await server.put(`/api/cases/${id}`, { body: { ...body, steps: [body.steps[0], ...body.steps] }, version });
  await server.post(`/api/suites/${suite.id}/cases`, { body: { name: "By hand", steps: ["Do anything"] } });

  const changed = cases.replace("Count: 2", "Count: 3");
  const refused = await run(["--device", "Pixel"], adminToken, changed).ended;
  expect(refused.code).toBe(2);
  expect(refused.stdout + refused.stderr).toMatch(/"Adds two": steps, changed by .*--prefer file/s);
  const { code, stdout, stderr } = await run(["--device", "Pixel", "--prefer", "server"], adminToken, changed)
    .ended;
  expect(stderr).toContain(`the server's edits to "Adds two" stay, and apply to this run: steps.`);
  expect(stderr).toContain("only the server has stay there, and are not run: 1.");
  expect([code, stdout]).toEqual([0, expect.stringContaining("2 passed, 0 failed, 0 errors")]);
});

test.each([
  [["--data", "here"], adminToken, "--data is only for a run on this computer"],
  [["--project", "Other"], adminToken, "the server has no such project"],
  [[], "revoked", "does not accept the token"],
])("%j with the token %s is refused, with the cause", async (args, token, cause) => {
  const { code, stderr } = await run(args, token).ended;
  expect(stderr).toContain(cause);
  expect(code).toBe(2);
});

test("a proxy that drops WebSockets, or refuses a large suite, is named as the cause", async () => {
  const { token } = await server.post("/api/devices", { name: "Behind a proxy" });
  const plain = await fetch(`${server.url}/portal`, { headers: { Authorization: `Bearer ${token}` } });
  expect([plain.status, await plain.text()]).toEqual([426, expect.stringContaining("Upgrade header")]);

  const proxy = createServer((_, response) => response.writeHead(413).end("<h1>Too large</h1>"));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const client = new ServerClient(`http://127.0.0.1:${proxy.address().port}`, adminToken);
  await expect(client.bytes("/api/suites")).rejects.toThrow("refused this as too large");
});

test("a data folder is backed up while its server runs, with no token, and is not restored over", async () => {
  const data = ["--data", server.storage.dataDir];
  const { code, stdout, stderr } = await command(["backup", scratchFolder(), ...data]).ended;
  expect(stderr).toMatch(/Backed up \d+ tables and 1 image,/);
  expect(code).toBe(0);
  const restored = await command(["restore", stdout.trim(), "--replace", ...data]).ended;
  expect(restored).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("already using this data folder"),
  });
});
