import type { ImportRemark } from "@tapproof/api/import-formats";
import { type Suite, type SuiteJson, suiteFromJson, suiteToJson } from "@tapproof/cases";
import {
  countSteps,
  exportSuite,
  type ImportOptions,
  importFiles,
  importRemark,
  lintSuite,
  type NamedFile,
  readDataRows,
  rolesOfSuite,
  stepsOfSuite,
  writeSheets,
} from "@tapproof/cases/exchange";
import { type Message, verbatim } from "@tapproof/messages";
import { readCase, readSettings } from "@tapproof/runner/suite-parts";
import { checkRun } from "../planning/check-run.ts";
import { readSuite } from "./read-suite.ts";

/** A case that cannot run at all is marked, and the preview tells of those by themselves. */
function doubtsAbout(suite: Suite): ImportRemark[] {
  return lintSuite(suite).flatMap(({ level, caseIndex = -1, cause }) => {
    const { id, module, name = suite.name } = suite.cases[caseIndex] ?? {};
    return level === "warning" ? importRemark(verbatim(id ?? module ?? ""), name, cause) : [];
  });
}

/** The work on files and suites that would hold up every other request, and so is done in a thread of its own. */
export const tasks = {
  async read(files: NamedFile[], options: ImportOptions, counted: boolean) {
    const { suite, ...imported } = await importFiles(files, options);
    const json: SuiteJson | undefined = suite && suiteToJson(suite);
    return {
      ...imported,
      suite: json,
      warnings: [...(suite && counted ? doubtsAbout(suite) : []), ...imported.warnings],
      steps: countSteps(suite && counted ? stepsOfSuite(suite) : [], suite && rolesOfSuite(suite)),
    };
  },
  lint: (suite: SuiteJson) => lintSuite(suiteFromJson(suite)),
  readSuite,
  readCase,
  readSettings,
  checkRun,
  readDataRows,
  exportSuite,
  writeSheets,
};

export type Tasks = typeof tasks;

export type Outcome = { value: unknown } | { refused: Message; code?: string; details?: unknown };
