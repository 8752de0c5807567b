import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, start, useCommand } from "@tapproof/testkit/command";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { endOf } from "@tapproof/testkit/server/devices";
import { adminToken, makeStorage, startTestServer } from "@tapproof/testkit/server/harness";
import { startTill } from "@tapproof/testkit/server/till";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";

useCommand();
const till = await startTill();
const storage = await makeStorage({ embedded: true });
const server = await startTestServer({ storage, env: till.provider.env });
afterAll(async () => {
  await server.stop();
  await storage.remove();
  await till.close();
});

const suiteOf = (suite: string) => ({ suite, url: till.url, cases: [{ name: "Pays", steps: till.steps }] });
const vias = ({ cases }) => cases.flatMap(({ steps }) => steps.map(({ via }) => via)).join();

/** A folder in which the command has a model only if it is given one. */
function checkout(suite?: string) {
  const cwd = scratchFolder();
  if (suite) writeFileSync(join(cwd, "suite.yaml"), JSON.stringify(suiteOf(suite)));
  const tapproof = (args: string[], env = {}) =>
    start(process.execPath, [join(root, "dist/tapproof.js"), ...args, "--recordings", "recordings"], cwd, {
      TAPPROOF_TOKEN: adminToken,
      ...env,
    }).ended;
  return {
    cwd,
    async run(flags: string[] = [], env = {}) {
      const { stdout, stderr } = await tapproof(["run", "suite.yaml", "--json", ...flags], env);
      const result = JSON.parse(stdout);
      return { outcome: `${result.status} ${vias(result)}`, stderr };
    },
    download: (...flags: string[]) =>
      tapproof(["recordings", "suite.yaml", "--server", server.url, ...flags]),
    file() {
      const [name] = readdirSync(join(cwd, "recordings"), { recursive: true }).filter((one) =>
        /\.yaml$/.test(String(one)),
      );
      return join(cwd, "recordings", String(name));
    },
  };
}

const onServer = ["--server", server.url];
const replayed = "passed replay,replay";

test("a case that was recorded here replays on a server with no model, and the server's later work stays", async () => {
  Object.assign(till, { modelIsUp: true, button: "Pay" });
  const here = checkout("Uploaded");
  expect((await here.run([], till.provider.env)).outcome).toBe("passed model,model");
  till.modelIsUp = false;
  expect((await here.run([...onServer, "--record", "read-only", "--strict"])).outcome).toBe(replayed);

  Object.assign(till, { modelIsUp: true, button: "Buy" });
  const [{ suiteId }] = (await server.get("/api/runs")).items;
  await endOf(server, (await server.post("/api/runs", { suiteId, record: "again" })).id);
  till.modelIsUp = false;
  const stale = await here.run(onServer);
  expect(stale.outcome).toBe(replayed);
  expect(stale.stderr).toContain(`The server's own recording differs from the file for "Pays"`);

  expect((await here.download()).stdout).toContain("for 1 of 1 case.");
  expect((await here.run()).outcome).toBe(replayed);
}, 180_000);

test("a case that was recorded on a server replays here with no model, from the export and from the command", async () => {
  Object.assign(till, { modelIsUp: true, button: "Pay" });
  const { id: suiteId } = await server.post("/api/suites", suiteOf("Made there"));
  expect(vias(await endOf(server, (await server.post("/api/runs", { suiteId })).id))).toBe("model,model");

  const unzipped = checkout();
  const headers = { Authorization: `Bearer ${adminToken}` };
  const zip = await fetch(`${server.url}/api/suites/${suiteId}/export?recordings=browser`, { headers });
  for (const [name, bytes] of Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())))) {
    mkdirSync(dirname(join(unzipped.cwd, name)), { recursive: true });
    writeFileSync(join(unzipped.cwd, name), bytes);
  }
  const exported = readFileSync(unzipped.file(), "utf8");
  expect((await unzipped.run()).outcome).toBe(replayed);

  const here = checkout("Made there");
  expect((await here.download("--phone")).stdout).toContain("for 0 of 1 case.");
  await here.download();
  expect(readFileSync(here.file(), "utf8")).toBe(exported);

  const edited = exported.replace("text: Pay", "text: Buy");
  writeFileSync(here.file(), edited);
  expect((await here.download()).stdout).toContain(
    `The file's own recording differs from the server's for "Pays"`,
  );
  expect(readFileSync(here.file(), "utf8")).toBe(edited);
  await here.download("--overwrite");
  expect(readFileSync(here.file(), "utf8")).toBe(exported);
  expect(await here.download("--suite", "Other")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no suite "Other"'),
  });
}, 180_000);

test("an upload changes what its file changed, spares a review's decision unless told not to, and checks what it gets", async () => {
  const { id, caseIds } = await server.post("/api/suites", suiteOf("By hand"));
  const other = await server.post("/api/suites", suiteOf("Another"));
  const path = `/api/suites/${id}/recordings/phone`;
  const fileOf = (check: string) => ({
    ...{ formatVersion: 1, suite: "By hand", case: "Pays" },
    steps: [
      { step: "The shop is grateful", kind: "expectation", takes: [{ checks: [`"${check}" is shown`] }] },
    ],
  });
  const send = (recording: object, overwrite = false, caseId = caseIds[0]) =>
    server.call("POST", path, { recordings: [{ caseId, recording }], overwrite });
  const take = async () => (await server.get(path)).items[0].recording.steps[0].takes[0];

  await send(fileOf("Thanks"));
  expect((await send(fileOf("Merci"))).body).toEqual({ kept: [] });
  const [review] = (await server.get(`/api/projects/default/reviews?suiteId=${id}`)).items;
  await server.post("/api/projects/default/reviews/decide", { ids: [review.id], decision: "accept" });
  expect((await send(fileOf("Danke"))).body).toEqual({ kept: caseIds });
  expect(await take()).toEqual({ checks: ['"Merci" is shown'], reviewed: true });
  await send(fileOf("Danke"), true);
  expect(await take()).toEqual({ checks: ['"Danke" is shown'] });

  expect((await send({ formatVersion: 1 })).status).toBe(400);
  await send(fileOf("Thanks"), true, other.caseIds[0]);
  expect((await server.get(`/api/suites/${other.id}/recordings/phone`)).items).toEqual([]);
});
