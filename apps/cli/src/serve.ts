import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { say } from "@tapproof/messages";
import { InputError } from "@tapproof/runner";
import { startServer } from "@tapproof/server";
import { exitCodes } from "./exit-codes.ts";
import { refusal } from "./mistakes.ts";
import { Terminal } from "./report/terminal.ts";
import { startNotices } from "./start-notices.ts";

export interface ServeFlags {
  host: string;
  port: string;
  data: string;
  recoverAdmin?: boolean;
}

function readPort(given: string): number {
  const text = given.normalize("NFKC").trim();
  if (/^\d{1,5}$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InputError(
    `--port "${given}" is not a port.\n  Give a number from 0 to 65535, as in --port 7400`,
  );
}

/** Serves until it is interrupted. The log goes to standard output, and what is for a person to standard error. */
export async function serve(flags: ServeFlags, signal: AbortSignal): Promise<number> {
  const terminal = new Terminal(process.stderr);
  const webFolder = join(dirname(realpathSync(process.argv[1] ?? ".")), "web");
  try {
    const server = await startServer({
      host: flags.host,
      port: readPort(flags.port),
      dataDir: resolve(flags.data),
      env: process.env,
      webFolder: existsSync(webFolder) ? webFolder : undefined,
      exampleFile: join(dirname(webFolder), "example.js"),
      logTo: process.stdout,
      signal,
    });
    const notices = await startNotices(server, flags.recoverAdmin);
    terminal.line(`Tapproof is serving at ${server.url}`);
    for (const line of notices) terminal.line(line);
    if (server.services.sealer.problem) terminal.paragraph(say(server.services.sealer.problem, "en"));
    if (!signal.aborted) await once(signal, "abort");
    terminal.line("Stopping. Cases that do not end in a few seconds will be queued again.");
    await server.stop();
    return exitCodes.passed;
  } catch (error) {
    terminal.paragraph(refusal(error).reason);
    return exitCodes.error;
  }
}
