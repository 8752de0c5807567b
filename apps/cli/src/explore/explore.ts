import { join } from "node:path";
import { exportSuite } from "@tapproof/cases/exchange";
import { modelsFromEnv } from "@tapproof/models";
import { type Exploration, emptyExploration, endedInTrouble } from "@tapproof/results";
import { explorationHtml, exploreApp, proposedSuite } from "@tapproof/runner";
import { Devices } from "../devices.ts";
import { exitCodes } from "../exit-codes.ts";
import { foreseen } from "../mistakes.ts";
import { readPhoneFlags } from "../phone/flags.ts";
import { printJson } from "../report/json.ts";
import { readViewer, writeOutput } from "../report/output-file.ts";
import { Terminal } from "../report/terminal.ts";
import { readPath, readTimeout } from "../run-flags.ts";
import { checkOutputs, type ExploreFlags, readPlan } from "./flags.ts";
import { t } from "./strings.ts";
import { printExploration, tally } from "./summary.ts";

type ExplorationFiles = Exploration & { folder?: string; report?: string; casesFile?: string };

/** The time between progress lines in a log, where a line cannot be drawn again. */
const betweenLinesMs = 15_000;

export async function explore(flags: ExploreFlags, signal: AbortSignal): Promise<number> {
  const result: ExplorationFiles = await walk(flags, signal).catch((error: unknown) =>
    endedInTrouble(emptyExploration({ app: "", budgetMs: 0 }), foreseen(error)),
  );
  const terminal = new Terminal(flags.json || result.screens.length === 0 ? process.stderr : process.stdout);
  printExploration(result, terminal);
  if (result.report) terminal.line(t.report(result.report));
  if (result.casesFile) terminal.line(t.proposed(result.cases.length, result.casesFile));
  if (flags.json) printJson(result);
  if (result.status === "found") return exitCodes.failed;
  return result.status === "error" ? exitCodes.error : exitCodes.passed;
}

async function walk(flags: ExploreFlags, signal: AbortSignal): Promise<ExplorationFiles> {
  const phone = readPhoneFlags(flags);
  const plan = await readPlan(flags, phone !== undefined);
  checkOutputs(flags);
  const dataDir = readPath("--data", flags.data);
  const terminal = new Terminal(process.stderr);
  const devices = new Devices();
  let printedAt = performance.now();
  const result = await exploreApp(plan, {
    ...{ dataDir, signal },
    models: modelsFromEnv(process.env),
    settings: readTimeout(flags),
    openDevice: () => devices.openOne(phone, dataDir, terminal, signal),
    onProgress(soFar) {
      if (!terminal.live && performance.now() - printedAt < betweenLinesMs) return;
      printedAt = performance.now();
      const now = soFar();
      if (terminal.live) terminal.status(tally(now), "  ", ["dim", now.now?.step ?? ""]);
      else terminal.line(t.exploring(tally(now)));
    },
  }).finally(() => {
    terminal.clearStatus();
    return devices.close();
  });
  if (result.screens.length === 0) return result;
  return writeFiles(result, flags).catch((error: unknown) => endedInTrouble(result, foreseen(error)));
}

async function writeFiles(
  result: Exploration & { folder: string },
  flags: ExploreFlags,
): Promise<ExplorationFiles> {
  const report = flags.html ?? join(result.folder, "report.html");
  await writeOutput("--html", report, await explorationHtml(result, await readViewer()));
  if (result.cases.length === 0) return { ...result, report };
  const casesFile = flags.cases ?? join(result.folder, "cases.yaml");
  await writeOutput("--cases", casesFile, await exportSuite(proposedSuite(result), "yaml"));
  return { ...result, report, casesFile };
}
