import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@tapproof/runner";
import { startServer } from "@tapproof/server";
import { Terminal } from "./report/terminal.ts";
import { startNotices } from "./start-notices.ts";
import { t } from "./strings.ts";

export interface ServeFlags {
  host: string;
  port: string;
  data: string;
  recoverAdmin?: boolean;
}

function readPort(given: string): number {
  const text = given.normalize("NFKC").trim();
  if (/^\d{1,5}$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InputError(t.badPort(given));
}

/** Serves until it is interrupted. The log goes to standard output, and what is for a person to standard error. */
export async function serve(flags: ServeFlags, signal: AbortSignal): Promise<void> {
  const terminal = new Terminal(process.stderr);
  const webFolder = join(dirname(realpathSync(process.argv[1] ?? ".")), "web");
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
  terminal.line(t.serving(server.url));
  for (const line of notices) terminal.line(line);
  if (server.services.cipher.problem) terminal.paragraph(server.services.cipher.problem);
  if (!signal.aborted) await once(signal, "abort");
  terminal.line(t.stoppingServer);
  await server.stop();
}
