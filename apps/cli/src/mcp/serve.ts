import { once } from "node:events";
import { join } from "node:path";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Platform } from "@tapproof/mcp";
import { createMcpServer } from "@tapproof/mcp/server";
import { appendToFile, describeFileError } from "@tapproof/runner";
import { Terminal } from "../report/terminal.ts";
import { t } from "../strings.ts";
import { type McpFlags, readConfig } from "./config.ts";
import { LocalDevices } from "./local-devices.ts";
import { LocalRuns } from "./runs.ts";
import { LocalSessions } from "./sessions.ts";
import { SuiteFolder } from "./suite-folder.ts";

/** Serves one client until it closes standard input. Standard output carries nothing but the protocol. */
export async function serveMcp(flags: McpFlags, signal: AbortSignal): Promise<void> {
  const terminal = new Terminal(process.stderr);
  const config = readConfig(flags);
  const log = (error: unknown): void => console.error("Tapproof met a fault of its own:", error);
  const [devices, suites] = [new LocalDevices(config), new SuiteFolder(config)];
  const sessions = new LocalSessions(config, devices, log);
  const runs = new LocalRuns(config, devices, suites, log);
  const auditFile = join(config.dataDir, "mcp-audit.jsonl");
  let audited: Promise<unknown> = Promise.resolve();
  const audit: Platform["audit"] = (call) => {
    const line = `${JSON.stringify({ at: new Date().toISOString(), ...call })}\n`;
    audited = audited
      .then(() => appendToFile(auditFile, line))
      .catch((error: unknown) => terminal.line(t.auditUnwritable(auditFile, describeFileError(error))));
  };

  const platform = { sessions, suites, runs, audit, log };
  const server = serveStdio(() => createMcpServer(platform, { readOnly: flags.readOnly === true }));
  if (process.stdin.isTTY) terminal.line(t.mcpNotice);
  await once(process.stdin, "end", { signal }).catch(() => undefined);
  await server.close();
  await Promise.all([sessions.close(), runs.close()]);
  await audited;
}
