import { setTimeout as pause } from "node:timers/promises";
import { type RunSummary, runSummarySchema, type StartRun } from "@tapproof/api/runs";
import { type Message, message } from "@tapproof/messages";
import { because, causeOf, overallVerdict, type RunResult, verdictSchema } from "@tapproof/results";
import { chooseCases, InputError, type LoadedSuite } from "@tapproof/runner";
import { foreseen } from "../mistakes.ts";
import { recordingsFolder } from "../replay-flags.ts";
import { Progress } from "../report/progress.ts";
import type { Footage } from "../report/report-file.ts";
import { inWords, Terminal } from "../report/terminal.ts";
import { type RunFlags, readVariables } from "../run-flags.ts";
import { Overtaken, ServerClient } from "./client.ts";
import { readMerging, readName, readRequest } from "./flags.ts";
import { Follower, type RunListener } from "./follow.ts";
import { progressListener } from "./progress-listener.ts";
import { RecordingSync } from "./recordings.ts";
import { footageOn, placeInFile } from "./results.ts";
import { t } from "./strings.ts";
import { findEnvironment, findProject, mergeNotes, upload } from "./upload.ts";

interface Started {
  source: LoadedSuite;
  run: RunSummary;
  /** The run in the web app. */
  page: string;
}

/** One run on the server for each file, as one result. `footage` is told where each case's replay is. */
export async function runOnServer(
  suites: LoadedSuite[],
  flags: RunFlags,
  signal: AbortSignal,
  footage: Footage,
): Promise<RunResult> {
  const client = ServerClient.at(flags.server ?? "", process.env);
  const terminal = new Terminal(process.stderr);
  const started = await startAll(client, suites, flags, signal, terminal);
  for (const { run, page } of started) terminal.line(t.started(run.number, run.suiteName, page));

  const progress = new Progress(terminal, t.waitingForDevice);
  signal.addEventListener("abort", () => progress.stopping());
  const total = started.reduce(
    (sum, { run }) => sum + run.counts.total - run.counts.skipped - run.counts.manual,
    0,
  );
  const listener = progressListener(progress, terminal, total);
  const results = await Promise.all(
    started.map((one) => resultOf(client, one, listener, signal, footage)),
  ).finally(() => progress.end());
  // A file of nothing but skipped and manual cases does not count against the others.
  const ran = results.filter(({ cases }) => cases.length === 0 || cases.some(({ notRun }) => !notRun));
  const counted = ran.length > 0 ? ran : results;
  const reasons = new Map(counted.flatMap((one) => (one.reason ? [[one.reason, causeOf(one)]] : [])));
  return {
    status: overallVerdict(counted.map(({ status }) => status)),
    ...(reasons.size > 0 && because(message("lines", { parts: [...reasons.values()] }))),
    cases: results.flatMap(({ cases }) => cases),
  };
}

/** The server knows a secret by the suite's word for it. */
function withSecrets({ suite, ...source }: LoadedSuite, { secret }: RunFlags): LoadedSuite {
  const secrets = new Set([...(suite.secrets ?? []), ...readVariables({ secret }).secrets]);
  return { ...source, suite: { ...suite, secrets: [...secrets] } };
}

const mostUploads = 8;

/** Branches share a suite, so another's upload may come between this one's and its run. Then both are done again. */
async function whileOvertaken(start: () => Promise<RunSummary>): Promise<RunSummary> {
  for (let uploads = 1; ; uploads++) {
    try {
      return await start();
    } catch (error) {
      if (!(error instanceof Overtaken) || error.code !== "stale" || uploads === mostUploads) throw error;
      // By chance, so that two jobs do not overtake each other in step.
      await pause(Math.random() * 100 * 2 ** uploads);
    }
  }
}

/** Either every file's run starts, or none is left going. */
async function startAll(
  client: ServerClient,
  suites: LoadedSuite[],
  flags: RunFlags,
  signal: AbortSignal,
  terminal: Terminal,
): Promise<Started[]> {
  const request = readRequest(flags);
  const merging = readMerging(flags);
  const chosen = flags.case && chooseCases(suites, flags.case);
  const project = readName("--project", flags.project);
  const environment = readName("--environment", flags.environment);
  const projectId = await findProject(client, project);
  const environmentId = environment && (await findEnvironment(client, projectId, environment));

  const recordings = new RecordingSync(client, recordingsFolder(flags), suites, flags.overwrite);
  const replays = request.record !== "off" && request.record !== "again";

  const started: Started[] = [];
  const printed = new Set<string>();
  const print = (notes: Message[]): void => {
    for (const note of notes) {
      if (!printed.has(inWords(note))) terminal.paragraph(note);
      printed.add(inWords(note));
    }
  };
  for (const source of suites) {
    const wanted = source.suite.cases.map((one) => chosen?.has(one) ?? true);
    if (!wanted.includes(true)) continue;
    try {
      if (signal.aborted) throw new InputError(t.interrupted);
      const run = await whileOvertaken(async () => {
        const saved = await upload(client, projectId, withSecrets(source, flags), merging);
        print(mergeNotes(source.file, saved));
        const toRun = saved.caseIds.flatMap((caseId, index) => {
          const testCase = source.suite.cases[index];
          return testCase && wanted[index] ? { testCase, caseId } : [];
        });
        if (replays) print(await recordings.upload(saved.id, toRun, request));
        const caseIds = chosen || saved.others > 0 ? toRun.map(({ caseId }) => caseId) : undefined;
        const body: StartRun = {
          ...request,
          suiteId: saved.id,
          suiteState: saved.state,
          environmentId,
          caseIds,
        };
        return client.api.post("/api/runs", { body, schema: runSummarySchema });
      });
      started.push({ source, run, page: `${client.url}/p/${projectId}/runs/${run.id}` });
    } catch (error) {
      await Promise.allSettled(started.map(({ run }) => client.cancel(run.id)));
      throw suites.length > 1 ? new InputError(t.inFile(source.file, foreseen(error))) : error;
    }
  }
  return started;
}

async function resultOf(
  client: ServerClient,
  { source, run, page }: Started,
  listener: RunListener,
  signal: AbortSignal,
  footage: Footage,
): Promise<RunResult> {
  try {
    const report = await new Follower(client, run.id, listener).follow(signal);
    const cases = placeInFile(report.cases, source, client.url);
    for (const [index, result] of cases.entries()) footage.set(result, footageOn(client, run.id, index));
    return { status: verdictSchema.parse(report.status), reason: report.reason, cause: report.cause, cases };
  } catch (error) {
    return { status: "error", ...because(t.mayStillRun(foreseen(error), run.number, page)), cases: [] };
  }
}
