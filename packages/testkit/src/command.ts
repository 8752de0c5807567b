import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { scratchFolder } from "./scratch.ts";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

const page = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<h1>Counter</h1><p id="count">Count 0</p><p>Ring&#27;[2J the bell</p>
<button onclick="count.textContent = 'Count 1'">Add</button>`;

/** Starts a process, and gathers what it prints. The developer's own model is never used. */
export function start(file: string, args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^TAPPROOF_(?!BROWSER|LANG)/.test(name));
  const child = spawn(file, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  onTestFinished(() => void child.kill());
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  return { child, output, cwd, ended: once(child, "close").then(([code]) => ({ code, cwd, ...output })) };
}

export function processes() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,pgid=,stat="], { encoding: "utf8" })
    .trim()
    .split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , , state]) => !state.startsWith("Z"))
    .map(([pid, parent, group]) => ({ pid: Number(pid), parent: Number(parent), group: Number(group) }));
}

/** Builds the command and serves a small page, for the tests of one file. */
export function useCommand() {
  const server = createServer((_request, response) =>
    response.setHeader("content-type", "text/html").end(page),
  );
  beforeAll(async () => {
    execFileSync(process.execPath, [join(root, "scripts/set-up.mjs")], { stdio: "pipe" });
    await once(server.listen(0, "127.0.0.1"), "listening");
  });
  afterAll(() => void server.close());

  /** In a new folder that holds `suite` as suite.yaml, with the page's address as its url. */
  return (args: string[], suite = "", env: NodeJS.ProcessEnv = {}) => {
    const cwd = scratchFolder();
    const { port } = server.address() as AddressInfo;
    writeFileSync(join(cwd, "suite.yaml"), `suite: Counter\nurl: http://127.0.0.1:${port}/\ncases:${suite}`);
    return start(process.execPath, [join(root, "dist/tapproof.js"), ...args], cwd, env);
  };
}

export const adds = `
  - name: Adds one
    steps:
      - Tap "Add"
      - expect: '"Count 1" is shown'`;
