import {
  type CaseJson,
  explainProblem,
  parseSuite,
  SuiteError,
  type SuiteJson,
  suiteToJson,
} from "@tapproof/cases";
import { message, Refusal } from "@tapproof/messages";

/* A case or a suite's settings, sent alone, go through the reader of files, and so have its tolerance and its limits. */

export function readCase(body: object): CaseJson {
  return readPart({ cases: [body] }).cases[0] as CaseJson;
}

export function readSettings(given: object): Omit<SuiteJson, "suite" | "cases"> {
  const { suite, cases, ...settings } = readPart({ ...given, cases: [{ name: "-", steps: ["Go back"] }] });
  return settings;
}

/** Lines and columns would point into a text that the sender never saw, so they are left out. */
function readPart(suite: object): SuiteJson {
  try {
    return suiteToJson(parseSuite(JSON.stringify(suite), "request"));
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal("invalid", message("planning.too-deep"));
    if (!(error instanceof SuiteError)) throw error;
    const parts = error.problems.slice(0, 10).map(explainProblem);
    throw new Refusal("invalid", message("lines", { parts }), { code: "invalid" });
  }
}
