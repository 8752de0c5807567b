import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { writeSheets } from "@tapproof/cases/exchange";
import { because, type CaseResult, type RunResult } from "@tapproof/results";
import { type FootageSource, footageIn, InputError, resultSheets, toHtml, toJunit } from "@tapproof/runner";
import { type RunFlags, readPath } from "../run-flags.ts";
import { writeOutput } from "./output-file.ts";
import { t } from "./strings.ts";

const formats = {
  junit: { example: "report.xml", render: toJunit },
  html: { example: "report.html", render: renderHtml },
  results: { example: "results.xlsx", render: renderSheets },
};
/** Where the replays are of cases that did not run on this computer. */
export type Footage = Map<CaseResult, FootageSource>;

type Format = keyof typeof formats;

function renderSheets(result: RunResult, _: Date, path: string): Promise<Uint8Array> {
  return writeSheets(resultSheets(result), /\.csv$/i.test(path) ? "csv" : "xlsx");
}

async function renderHtml(
  { cases, ...run }: RunResult,
  startedAt: Date,
  _: string,
  footage?: Footage,
): Promise<string> {
  // The root package.json says where the viewer is, wherever this code has been bundled to.
  const viewer = await readFile(new URL(import.meta.resolve("#report-viewer")), "utf8");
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
    viewer,
  );
}

export class ReportFile {
  private readonly startedAt = new Date();

  private constructor(
    private readonly format: Format,
    private readonly path: string,
  ) {}

  /** Writes at once: a bad path is found before the run, and a killed run leaves no older, green report. */
  static async openAll(flags: RunFlags, suiteFiles: string[]): Promise<ReportFile[]> {
    const reports: ReportFile[] = [];
    for (const format of ["junit", "html", "results"] as const) {
      const given = flags[format];
      if (given === undefined) continue;
      const path = readPath(`--${format}`, given);
      const { example } = formats[format];
      // `--junit *.yaml` takes the first suite for the report's name.
      if (/\.ya?ml$/i.test(path) || suiteFiles.some((file) => resolve(file) === resolve(path)))
        throw new InputError(t.overwritesSuite(format, path, example));
      if (format === "results" && !/\.(?:xlsx|csv)$/i.test(path))
        throw new InputError(t.notASheet(path, format, example));
      if (reports.some((other) => resolve(other.path) === resolve(path)))
        throw new InputError(t.overwritesReport(format, path, example));
      const report = new ReportFile(format, path);
      await report.write({ status: "error", ...because(t.unfinished), cases: [] });
      reports.push(report);
    }
    return reports;
  }

  async write(result: RunResult, footage?: Footage): Promise<void> {
    const contents = await formats[this.format].render(result, this.startedAt, this.path, footage);
    await writeOutput(`--${this.format}`, this.path, contents);
  }
}
