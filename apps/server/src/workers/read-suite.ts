import { parseSuite, type SuiteJson, suiteToJson } from "@tapproof/cases";

/* Whatever is stored has been through the reader of files, so it has their tolerance and their limits. */

export type Settings = Omit<SuiteJson, "suite" | "cases">;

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
