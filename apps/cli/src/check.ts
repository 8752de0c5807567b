import type { ImportRemark } from "@tapproof/api/import-formats";
import { checkVariables } from "@tapproof/cases";
import { countSteps, lintSuite, rolesOfSuite, type StepCounts, stepsOfSuite } from "@tapproof/cases/exchange";
import { type Message, say } from "@tapproof/messages";
import { exitCodes } from "./exit-codes.ts";
import { foreseen } from "./mistakes.ts";
import { printJson } from "./report/json.ts";
import { padded, Terminal } from "./report/terminal.ts";
import { type RunFlags, readVariables } from "./run-flags.ts";
import { t } from "./strings.ts";
import { openSuite } from "./suite-files.ts";

export interface CheckFlags extends Pick<RunFlags, "var" | "secret" | "json" | "encoding" | "column"> {
  literal?: boolean;
}

interface Checked {
  file: string;
  cases: number;
  steps?: StepCounts;
  errors: Message[];
  warnings: Message[];
  leftOut: ImportRemark[];
}

async function checkFile(file: string, flags: CheckFlags): Promise<Checked> {
  const checked: Checked = { file, cases: 0, errors: [], warnings: [], leftOut: [] };
  try {
    const { suite, leftOut = [] } = await openSuite(file, flags);
    Object.assign(checked, {
      cases: suite.cases.length,
      steps: countSteps(stepsOfSuite(suite), rolesOfSuite(suite)),
      leftOut,
    });
    for (const { level, position, cause } of lintSuite(suite, { literalOnly: flags.literal })) {
      const place = position ? `${file}:${position.line}:${position.column}` : file;
      checked[level === "error" ? "errors" : "warnings"].push(t.at(place, cause));
    }
    checkVariables(suite, file, readVariables(flags).variables);
  } catch (error) {
    checked.errors.push(foreseen(error));
  }
  return checked;
}

function print({ file, cases, steps, errors, warnings }: Checked, terminal: Terminal): void {
  for (const error of errors) terminal.paragraph(error);
  for (const warning of warnings) terminal.paragraph(t.warning(warning));
  const status = errors.length > 0 ? "failed" : "passed";
  terminal.line(
    [status, padded(status === "failed" ? t.error : t.ok, 6)],
    file,
    steps ? t.counts(cases, steps.literal, steps.unquoted, steps.free) : "",
  );
}

function toJson(checked: Checked): object {
  const english = (texts: Message[]): string[] => texts.map((text) => say(text, "en"));
  return { ...checked, errors: english(checked.errors), warnings: english(checked.warnings) };
}

export async function check(files: string[], flags: CheckFlags): Promise<number> {
  const terminal = new Terminal(flags.json ? process.stderr : process.stdout);
  const checked: Checked[] = [];
  for (const file of files) {
    const one = await checkFile(file, flags);
    print(one, terminal);
    checked.push(one);
  }
  const status = checked.some(({ errors }) => errors.length > 0) ? "error" : "passed";
  if (flags.json) printJson({ status, files: checked.map(toJson) });
  return exitCodes[status];
}
