import { runCaseDetailSchema } from "@tapproof/api/runs";
import { type Case, scriptOf } from "@tapproof/cases";
import { type CaseResult, caseTraceSchema } from "@tapproof/results";
import type { FootageSource, LoadedSuite } from "@tapproof/runner";
import { Gone, type ServerClient } from "./client.ts";

/** The server never saw the file. This puts its name and lines back in the results, as a local run has them. */
export function placeInFile(
  results: CaseResult[],
  { suite, file }: LoadedSuite,
  origin: string,
): CaseResult[] {
  const keyOf = (id: string | undefined, name: string): string => id ?? name.replace(/ \(row \d+\)$/, "");
  const cases = new Map<string, Case | undefined>();
  for (const one of suite.cases) {
    const key = keyOf(one.id, one.name);
    // Namesakes cannot be told apart, and no line is better than a wrong one.
    cases.set(key, cases.has(key) ? undefined : one);
  }
  return results.map((result) => {
    const own = cases.get(keyOf(result.id, result.name));
    const written = own ? scriptOf(suite, own).map(({ step }) => step) : [];
    const steps = result.steps.map(({ line: _line, column: _column, frames, ...step }, index) => ({
      ...step,
      ...(written[index]?.text === step.text && written[index].position),
      ...(frames && { frames: { a: frames.a && origin + frames.a, b: frames.b && origin + frames.b } }),
    }));
    return { ...result, file, steps };
  });
}

function unlessGone(error: unknown): undefined {
  if (error instanceof Gone) return undefined;
  throw error;
}

export function footageOn(client: ServerClient, runId: string, index: number): FootageSource {
  const path = `/api/runs/${runId}/cases/${index}`;
  return {
    async trace() {
      const { deciding } = await client.json(runCaseDetailSchema, path);
      if (deciding === null) return undefined;
      return client.json(caseTraceSchema, `${path}/attempts/${deciding}/trace`).catch(unlessGone);
    },
    image: (file) => client.bytes(`/api/images/${encodeURIComponent(file)}`).catch(unlessGone),
  };
}
