import { pageOf } from "@tapproof/api/basics";
import { readAll } from "@tapproof/api/client";
import { suiteSummarySchema } from "@tapproof/api/suites";
import { comparable, InputError, type LoadedSuite } from "@tapproof/runner";
import { recordingsFolder } from "../replay-flags.ts";
import { Terminal } from "../report/terminal.ts";
import type { RunFlags } from "../run-flags.ts";
import { openSuite } from "../suite-files.ts";
import { ServerClient } from "./client.ts";
import { readName } from "./flags.ts";
import { t } from "./recording-strings.ts";
import { RecordingSync } from "./recordings.ts";
import { findProject } from "./upload.ts";

export interface DownloadFlags
  extends Pick<RunFlags, "project" | "phone" | "overwrite" | "data" | "recordings" | "encoding" | "column"> {
  server: string;
  suite?: string;
}

/** `tapproof recordings`: a server's recordings of these suites, as files. */
export async function downloadRecordings(files: string[], flags: DownloadFlags): Promise<void> {
  const client = ServerClient.at(flags.server, process.env);
  const projectId = await findProject(client, readName("--project", flags.project));
  const suites: LoadedSuite[] = [];
  for (const file of files) suites.push(await openSuite(file, flags, 20));
  const sync = new RecordingSync(client, recordingsFolder(flags), suites, flags.overwrite);
  const out = new Terminal(process.stdout);
  for (const loaded of suites) {
    const id = await findSuite(client, projectId, readName("--suite", flags.suite) ?? loaded.suite.name);
    for (const note of await sync.download(id, flags.phone ? "phone" : "browser", loaded))
      out.paragraph(note);
  }
}

/** `given` is a name or an id. */
async function findSuite({ api }: ServerClient, id: string, given: string): Promise<string> {
  const call = { id, schema: pageOf(suiteSummarySchema) };
  const all = await readAll((query) => api.get("/api/projects/{id}/suites", { ...call, query }));
  const ids = all.flatMap((one) =>
    one.id === given || comparable(one.name) === comparable(given) ? one.id : [],
  );
  if (ids.length > 1) throw new InputError(t.severalSuites(given, ids));
  if (ids[0] === undefined) throw new InputError(t.noSuite(given));
  return ids[0];
}
