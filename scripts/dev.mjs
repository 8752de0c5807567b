// Serves the web app from its source, with hot reload, in front of a server that restarts when its source changes.
// Usage: ./start.sh dev [--host H] [--port N] [--data DIR]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer as createSocketServer } from "node:net";
import { join, sep } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import react from "@vitejs/plugin-react";
import { createLogger, createServer } from "vite";
import { productFolders, root, workspaceAliases } from "./workspace.mjs";

const { host, port, data } = readFlags();
const webApp = join(root, "apps", "web");
const serverSources = [...productFolders().filter((folder) => folder !== webApp), join(root, "examples")]
  .map((folder) => join(folder, "src"))
  .concat(join(root, "prisma"));
/** Saving several files makes one restart. */
const quietMs = 200;

const logger = createLogger("info", { allowClearScreen: false });
const logError = logger.error;
// Requests fail while the server restarts, and the web app asks again when it is back.
logger.error = (text, options) => text.includes("ECONNREFUSED") || logError(text, options);

const serverPort = await freePort();
const serverUrl = `http://127.0.0.1:${serverPort}`;
const vite = await createServer({
  configFile: false,
  root: webApp,
  cacheDir: join(root, ".cache", "vite"),
  customLogger: logger,
  plugins: [react()],
  resolve: { alias: workspaceAliases() },
  server: {
    host,
    port: Number(port),
    strictPort: true,
    // Not the whole repository, which is where the data folder usually is.
    fs: { allow: [webApp, join(root, "packages"), join(root, "node_modules"), join(root, ".cache", "vite")] },
    proxy: { "^/(api/|mcp|portal)": { target: serverUrl, ws: true } },
    watch: { ignored: ["**/generated/**"] },
  },
});
await vite.listen().catch((error) => fail(`${error.message}.\n  Choose another with --host H or --port N.`));
const address = vite.httpServer?.address();
const url = `http://${host}:${typeof address === "object" ? address?.port : port}`;

let server = startServer();
let work = writeApiTypes();
/** @type {NodeJS.Timeout | undefined} */
let pending;
let exiting = false;

vite.watcher.add(serverSources).on("all", (_, file) => {
  if (!serverSources.some((folder) => file.startsWith(folder + sep))) return;
  clearTimeout(pending);
  pending = setTimeout(() => {
    work = work.then(restartServer);
  }, quietMs);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, async () => {
    exiting = true;
    await Promise.all([server.stop(), vite.close()]);
    process.exit(0);
  });
}

/** After a failed build, the server that is running stays. */
async function restartServer() {
  if (!(await runScript("scripts/set-up.mjs"))) return;
  await server.stop();
  if (exiting) return;
  server = startServer();
  await writeApiTypes();
}

function startServer() {
  const command = [join(root, "dist", "tapproof.js"), "serve", "--port", String(serverPort), "--data", data];
  const child = spawn(process.execPath, command, { stdio: ["ignore", "inherit", "pipe"] });
  // The links that it prints must lead to the web app with hot reload.
  createInterface({ input: child.stderr }).on("line", (line) => console.error(line.replace(serverUrl, url)));
  const closed = once(child, "close");
  return { stop: () => (child.killed || child.kill()) && closed };
}

async function writeApiTypes() {
  await runScript("scripts/run-ts.mjs", "scripts/api-types.ts");
}

/** @param {string[]} args */
async function runScript(...args) {
  const [code] = await once(spawn(process.execPath, args, { cwd: root, stdio: "inherit" }), "close");
  return code === 0;
}

async function freePort() {
  const probe = createSocketServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

function readFlags() {
  /** @param {string} usual */
  const flag = (usual) => /** @type {const} */ ({ type: "string", default: usual });
  try {
    return parseArgs({ options: { host: flag("127.0.0.1"), port: flag("7400"), data: flag(".tapproof") } })
      .values;
  } catch {
    return fail("Usage: ./start.sh dev [--host H] [--port N] [--data DIR]");
  }
}

/**
 * @param {string} reason
 * @returns {never}
 */
function fail(reason) {
  console.error(reason);
  process.exit(2);
}
