import { type CaseJson, parseSuite, SuiteError, type SuiteJson, suiteToJson } from "@tapproof/cases";
import { Refusal } from "@tapproof/messages";

/* Whatever is stored has been through the reader of files, so it has their tolerance and their limits. */

export type Settings = Omit<SuiteJson, "suite" | "cases">;

/** `readSuite`, without holding up the server. */
export type ReadUpload = (text: unknown, defaultName?: string) => Promise<SuiteJson>;

/** Reads a request's own text, so that an error's line and column are the sender's. */
export function readSuite(text: unknown, defaultName = "Suite"): SuiteJson {
  const unnamed = "request";
  const suite = suiteToJson(parseSuite(withoutId(typeof text === "string" ? text : ""), unnamed));
  return suite.suite === unnamed ? { ...suite, suite: defaultName } : suite;
}

/** So that what `GET /api/suites/:id` gave can be sent back. */
function withoutId(text: string): string {
  try {
    const { id, ...suite } = JSON.parse(text);
    return typeof id === "string" && "cases" in suite ? JSON.stringify(suite) : text;
  } catch {
    return text;
  }
}

export function readCase(body: object): CaseJson {
  return readPart({ cases: [body] }).cases[0] as CaseJson;
}

export function readSettings(given: object): Settings {
  const { suite, cases, ...settings } = readPart({ ...given, cases: [{ name: "-", steps: ["Go back"] }] });
  return settings;
}

/** Lines and columns would point into a text that the sender never saw, so they are left out. */
function readPart(suite: object): SuiteJson {
  try {
    return suiteToJson(parseSuite(JSON.stringify(suite), "request"));
  } catch (error) {
    if (error instanceof RangeError)
      throw new Refusal("invalid", "This is nested too deep to be part of a suite.");
    if (!(error instanceof SuiteError)) throw error;
    const lines = error.problems
      .slice(0, 10)
      .map(({ message, suggestion = "" }) => `${message} ${suggestion}`.trim());
    throw new Refusal("invalid", lines.join("\n"), { code: "invalid" });
  }
}
