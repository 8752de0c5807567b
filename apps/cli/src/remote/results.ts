import { urlOf } from "@tapproof/api/client";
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

export function footageOn(client: ServerClient, id: string, index: number): FootageSource {
  return {
    async trace() {
      const { deciding } = await client.api.get("/api/runs/{id}/cases/{index}", {
        id,
        index,
        schema: runCaseDetailSchema,
      });
      if (deciding === null) return undefined;
      const call = { id, index, number: deciding, schema: caseTraceSchema };
      return client.api.get("/api/runs/{id}/cases/{index}/attempts/{number}/trace", call).catch(unlessGone);
    },
    image: (file) => client.bytes(urlOf("/api/images/{file}", { file })).catch(unlessGone),
  };
}
