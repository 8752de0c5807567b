// Writes releases/VERSION for the version in package.json. Usage: ./start.sh release [--replace]
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { suiteToJson } from "@tapproof/cases";
import { stepExamples } from "@tapproof/cases/reference";
import { loadSuite } from "@tapproof/runner";
import { type RunningServer, startServer } from "@tapproof/server";
import { migrations } from "@tapproof/server/database";
import { version } from "../../package.json";
import { Api, sha256 } from "./api.ts";
import { tapproof } from "./command.ts";
import { fillServer } from "./fill-server.ts";
import { readInterfaces } from "./interfaces.ts";
import { pack } from "./pack.ts";
import { serveApp, startModel } from "./sample-app.ts";

// This runs as a bundle in .cache.
const root = dirname(dirname(fileURLToPath(import.meta.url)));
const target = join(root, "releases", version);
if (existsSync(target) && !process.argv.includes("--replace")) {
  console.error(`releases/${version} exists, and a published release's folder is never written again.`);
  console.error("  Raise the version in package.json, or add --replace if this one is not published yet.");
  process.exit(2);
}

const scratch = await mkdtemp(join(tmpdir(), "tapproof-release-"));
const draft = join(scratch, "draft");
const project = join(draft, "project");
const dataDir = join(scratch, "data");
await cp(join(root, "releases/sample"), draft, { recursive: true });
const [app, model] = [await serveApp(project), await startModel()];

/** One entry to a line. */
async function save(name: string, entries: object): Promise<void> {
  const lines = Object.entries(entries).map((entry) => entry.map((part) => JSON.stringify(part)).join(": "));
  await mkdir(dirname(join(draft, name)), { recursive: true });
  await writeFile(join(draft, name), `{\n${lines.join(",\n")}\n}\n`);
}

async function command(wanted: number, cwd: string, ...args: string[]): Promise<void> {
  const { code, stdout, stderr } = await tapproof(root, cwd, args, model.env);
  if (code !== wanted) throw new Error(`tapproof ${args.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
}

async function withServer<Result>(
  work: (api: Api, server: RunningServer) => Promise<Result>,
): Promise<Result> {
  const token = "the-first-admin";
  const server = await startServer({ host: "127.0.0.1", port: 0, dataDir, env: { TAPPROOF_TOKEN: token } });
  return work(new Api(server.url, { token }), server).finally(server.stop);
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
}

async function writeServer(): Promise<void> {
  const { keys, paths } = await withServer((api) => fillServer(api, { folder: project, app, model }));
  await command(0, scratch, "backup", join(draft, "backup.tar.gz"), "--data", dataDir);
  await save("keys.json", keys);
  await withServer(async (api, { services }) => {
    for (const [name, one] of Object.entries(await readInterfaces(api)))
      await save(`interfaces/${name}.json`, one);
    const answers: Record<string, unknown> = {};
    for (const path of paths) answers[path] = await api.call("GET", path);
    const pictures =
      JSON.stringify(answers).match(/\/api\/(?:images|baselines\/\d+\/\w+)\/[\da-f]{64}[^"]*/g) ?? [];
    const images = (await services.core.db.image.findMany()).map(({ name }) => `/api/images/${name}`);
    for (const path of [...pictures, ...images]) answers[path] = await api.call("GET", path);
    // The providers on offer are not stored, and their list may grow.
    Reflect.deleteProperty(Object(answers["/api/settings/models"]), "providers");
    await save("answers.json", answers);
  });
  await writeFile(join(draft, "data.tar.br"), await pack(dataDir));
}

/** A suite with its baseline, recording, memory and one run's artifacts, as the command leaves them. */
async function writeProject(): Promise<void> {
  const run = ["run", "till.yaml", "--url", app.url, "--secret", "pin", "--recordings", "recordings"];
  await command(2, project, ...run, "--data", join(scratch, "first"));
  await command(0, project, "baselines", "till.yaml", "--approve", "all");
  await command(0, project, ...run, "--data", "artifacts");
  // A result names each case's folder in full.
  for (const file of (await filesIn(project)).filter((name) => name.endsWith("result.json")))
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(project, "/project"));
}

async function writeCases(): Promise<void> {
  const folder = join(draft, "cases");
  for (const format of ["xlsx", "csv", "json", "yaml"])
    await command(0, folder, "convert", "every-key.yaml", "--out", `exported.${format}`);
  const suites: Record<string, unknown> = {};
  for (const name of (await readdir(folder)).filter((one) => !["flows.yaml", "rows.csv"].includes(one)))
    suites[name] = suiteToJson((await loadSuite(join(folder, name))).suite);
  await save("cases.json", suites);
  await save("steps.json", Object.fromEntries(stepExamples.map(({ text, kind }) => [text, kind])));
}

try {
  await writeCases();
  await writeProject();
  await writeServer();
  await save("migrations.json", Object.fromEntries(migrations.map(({ name, sql }) => [name, sha256(sql)])));
  for (const file of [...(await filesIn(draft)), ...(await filesIn(dataDir))]) {
    const content = await readFile(file);
    const path = [root, scratch, homedir()].find((one) => content.includes(`${one}/`));
    if (path) throw new Error(`${file} holds ${path}, a path of this machine.`);
  }
  await rm(target, { recursive: true, force: true });
  await cp(draft, target, { recursive: true });
  console.log(`Wrote releases/${version}`);
} finally {
  app.close();
  await model.close();
  await rm(scratch, { recursive: true, force: true });
}
