import { resolve } from "node:path";
import { writeSheets } from "@tapproof/cases/exchange";
import { because, type CaseResult, type RunResult } from "@tapproof/results";
import { type FootageSource, footageIn, InputError, resultSheets, toHtml, toJunit } from "@tapproof/runner";
import { type RunFlags, readPath } from "../run-flags.ts";
import { readViewer, writeOutput } from "./output-file.ts";
import { t } from "./strings.ts";

const formats = {
  junit: { example: "report.xml", render: toJunit },
  html: { example: "report.html", render: renderHtml },
  results: { example: "results.xlsx", render: renderSheets },
};
/** Where the replays are of cases that did not run on this computer. */
export type Footage = Map<CaseResult, FootageSource>;
export type WriteReport = (result: RunResult, footage?: Footage) => Promise<void>;

function renderSheets(result: RunResult, _: Date, path: string): Promise<Uint8Array> {
  return writeSheets(resultSheets(result), /\.csv$/i.test(path) ? "csv" : "xlsx");
}

async function renderHtml(
  { cases, ...run }: RunResult,
  startedAt: Date,
  _: string,
  footage?: Footage,
): Promise<string> {
  const suites = [...new Set(cases.flatMap(({ suite }) => suite ?? []))];
  return toHtml(
    {
      ...run,
      title: suites.join(", ") || "Tapproof",
      startedAt: startedAt.toISOString(),
      cases: cases.map((result) => ({
        result,
        module: suites.length > 1 ? result.suite : undefined,
        footage: result.artifacts === undefined ? footage?.get(result) : footageIn(result.artifacts),
      })),
    },
    await readViewer(),
  );
}

/** Writes at once: a bad path is found before the run, and a killed run leaves no older, green report. */
export async function openReportFiles(flags: RunFlags, suiteFiles: string[]): Promise<WriteReport[]> {
  const startedAt = new Date();
  const byPath = new Map<string, WriteReport>();
  for (const format of ["junit", "html", "results"] as const) {
    const given = flags[format];
    if (given === undefined) continue;
    const path = readPath(`--${format}`, given);
    const { example, render } = formats[format];
    // `--junit *.yaml` takes the first suite for the report's name.
    if (/\.ya?ml$/i.test(path) || suiteFiles.some((file) => resolve(file) === resolve(path)))
      throw new InputError(t.overwritesSuite(format, path, example));
    if (format === "results" && !/\.(?:xlsx|csv)$/i.test(path))
      throw new InputError(t.notASheet(path, format, example));
    if (byPath.has(resolve(path))) throw new InputError(t.overwritesReport(format, path, example));
    const write: WriteReport = async (result, footage) =>
      writeOutput(`--${format}`, path, await render(result, startedAt, path, footage));
    await write({ status: "error", ...because(t.unfinished), cases: [] });
    byPath.set(resolve(path), write);
  }
  return [...byPath.values()];
}
