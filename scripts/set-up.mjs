// Installs and builds what is stale, for start.sh. Usage: node scripts/set-up.mjs [packages | [browser] [web]]
// It runs before anything is installed, so it imports only Node's own modules.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { withLock } from "./lock.mjs";
import { productFolders, readManifest, root, workspaceFolders } from "./workspace.mjs";

const lock = join(root, ".cache", "set-up.lock");
const manifests = [root, ...workspaceFolders()].map((folder) => join(folder, "package.json"));
const needs = process.argv.slice(2);
const webApp = join(root, "apps", "web");

try {
  await refresh(join(root, "node_modules", ".tapproof-stamp"), packagesFingerprint, install);
  await refresh(join(root, "node_modules", ".tapproof-client-stamp"), schemaFingerprint, generateClient);
  if (!needs.includes("packages")) await refresh(join(root, "dist", ".stamp"), sourcesFingerprint, build);
  if (needs.includes("web")) await refresh(join(root, "dist", ".web-stamp"), webFingerprint, buildWeb);
  if (needs.includes("browser")) await provideBrowser();
} catch (error) {
  console.error(`Tapproof could not be set up: ${error instanceof Error ? error.message : error}`);
  process.exit(2);
}

/**
 * Does `work` unless the stamp shows that it was last done, to its end, on the same input.
 * @param {string} stamp
 * @param {() => string} fingerprint
 * @param {() => Promise<void>} work
 */
async function refresh(stamp, fingerprint, work) {
  const fresh = () => existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint();
  if (fresh()) return;
  await withLock(lock, async () => {
    if (fresh()) return;
    const input = fingerprint();
    rmSync(stamp, { force: true });
    await work();
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, input);
  });
}

function packagesFingerprint() {
  const files = [...manifests, join(root, "pnpm-lock.yaml"), join(root, "pnpm-workspace.yaml")];
  return digest([process.platform, process.arch, ...files.map((file) => readFileSync(file, "utf8"))]);
}

function schemaFingerprint() {
  return fingerprintOf([join(root, "prisma")]);
}

function sourcesFingerprint() {
  const sources = productFolders()
    .filter((folder) => folder !== webApp)
    .map((folder) => join(folder, "src"));
  return fingerprintOf([
    join(root, "scripts"),
    join(root, "prisma"),
    join(root, "examples", "src"),
    ...sources,
  ]);
}

function webFingerprint() {
  const folders = [
    "scripts",
    "apps/web/src",
    "apps/web/public",
    ...["api", "cases", "messages", "protocol", "results"].map((name) => `packages/${name}/src`),
  ];
  const page = readFileSync(join(webApp, "index.html"), "utf8");
  return digest([page, fingerprintOf(folders.map((folder) => join(root, folder)))]);
}

/**
 * By name, size and time rather than "newer than", which misses a deleted file or a restored old one.
 * @param {string[]} folders
 */
function fingerprintOf(folders) {
  const files = folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
    );
  const facts = files.map((file) => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return `${file} ${stats?.size} ${stats?.mtimeMs}`;
  });
  return digest([packagesFingerprint(), ...facts]);
}

/** @param {string[]} parts */
function digest(parts) {
  return createHash("sha256").update(parts.join("\n")).digest("hex");
}

async function install() {
  console.error("Installing packages…");
  const pnpm = String(readManifest(root).packageManager);
  // No package here needs its install script, and the root's `prepare` would only build a second time.
  const flags = [
    "--frozen-lockfile",
    "--ignore-scripts",
    "--prod=false",
    "--config.confirmModulesPurge=false",
    // Its version is pinned, so advice to update it would only mislead.
    "--config.update-notifier=false",
  ];
  if (!(await succeeds("npx", ["-y", pnpm, "install", ...flags]))) {
    throw new Error(
      "the packages did not install.\n  It needs npx, which comes with Node, and the npm registry.",
    );
  }
}

async function generateClient() {
  if (!(await succeeds("node", ["scripts/generate-client.mjs"])))
    throw new Error("the database client could not be generated.");
}

async function build() {
  console.error("Building…");
  if (!(await succeeds("node", ["scripts/build.mjs"]))) throw new Error("the build failed.");
}

async function buildWeb() {
  console.error("Building the web app…");
  if (!(await succeeds("node", ["scripts/build-web.mjs"]))) throw new Error("the web app's build failed.");
}

/** With no browser the command still runs, so that its reports say why no case did. */
async function provideBrowser() {
  const { findBrowser } = await import(pathToFileURL(join(root, "dist", "find-browser.js")).href);
  if (findBrowser(process.env)) return;
  await withLock(lock, async () => {
    if (findBrowser(process.env)) return;
    console.error("There is no Chrome, Chromium or Edge here. Downloading Chromium…");
    if (await succeeds("node", ["node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium"]))
      return;
    console.error(`Chromium could not be downloaded. Install a browser with:\n  ${browserCommand()}`);
  });
}

function browserCommand() {
  if (process.platform === "darwin") return "brew install --cask google-chrome";
  if (process.platform === "win32") return "winget install Google.Chrome";
  if (existsSync("/usr/bin/snap")) return "sudo snap install chromium";
  if (existsSync("/usr/bin/dnf")) return "sudo dnf install chromium";
  if (existsSync("/usr/bin/pacman")) return "sudo pacman -S chromium";
  if (existsSync("/sbin/apk")) return "sudo apk add chromium";
  return "sudo apt-get install chromium";
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
function succeeds(command, args) {
  // On Windows npx is a batch file, which only a shell can start.
  const child = spawn(command, args, {
    cwd: root,
    shell: process.platform === "win32",
    stdio: ["ignore", "pipe", "pipe"],
  });
  // Being offline is no reason to be shown Playwright's stack traces.
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => /^\s+at /.test(line) || console.error(line));
  }
  return new Promise((resolve) => {
    child.on("error", () => resolve(false)).on("close", (code) => resolve(code === 0));
  });
}
