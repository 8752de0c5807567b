import { createHash, randomUUID } from "node:crypto";
import type { CaseResult, RunResult, StepResult } from "@tapproof/results";
import { caveatsOf, explain, titleOf } from "./explain.ts";
import { casesToReport } from "./junit.ts";

export interface AllureOptions {
  /** Each case is taken to follow the one before it. */
  startedAt: number;
  /** Nothing, if the frame is no longer kept. */
  readFrame(path: string): Promise<Uint8Array | undefined>;
}

/** Allure's "broken" is our "error": the test could not tell. */
const statuses = { passed: "passed", failed: "failed", error: "broken", skipped: "skipped" } as const;

/** The files of an allure-results folder, one at a time. */
export async function* toAllure(
  run: RunResult,
  { startedAt, readFrame }: AllureOptions,
): AsyncGenerator<{ name: string; bytes: Uint8Array }> {
  let clock = startedAt;
  for (const result of casesToReport(run)) {
    const start = Math.round(clock);
    clock = start;
    const steps = [];
    for (const step of result.steps) {
      const attachments = [];
      for (const [name, path] of framesOf(step)) {
        const bytes = await readFrame(path);
        if (!bytes) continue;
        const source = `${randomUUID()}-attachment.jpg`;
        attachments.push({ name, source, type: "image/jpeg" });
        yield { name: source, bytes };
      }
      const stop = clock + Math.round(step.durationMs);
      steps.push({ ...allureStep(step), attachments, start: clock, stop });
      clock = stop;
    }
    clock = start + Math.round(result.durationMs);
    const uuid = randomUUID();
    const json = { uuid, ...allureCase(result), steps, start, stop: clock };
    yield { name: `${uuid}-result.json`, bytes: new TextEncoder().encode(JSON.stringify(json)) };
  }
}

/** Of the steps that a verdict rests on. */
function framesOf({ frames, kind, status }: StepResult): [name: string, path: string][] {
  if (kind === "action" && status === "passed") return [];
  const named = { "First reaction": frames?.a, "Settled screen": frames?.b };
  return Object.entries(named).flatMap(([name, path]) => (path ? [[name, path] as [string, string]] : []));
}

function pairs(values: [string, string | undefined][]): { name: string; value: string }[] {
  return values.flatMap(([name, value]) => (value ? [{ name, value }] : []));
}

function allureStep(step: StepResult): object {
  return {
    name: step.kind === "expectation" ? `Expect: ${titleOf(step)}` : titleOf(step),
    status: statuses[step.status],
    statusDetails: { message: step.reason },
    stage: "finished",
    parameters: pairs([
      ["via", step.via],
      ["evidence", step.evidence],
    ]),
  };
}

function allureCase(result: CaseResult): object {
  const { suite = "Tapproof", name, module, priority, tags = [] } = result;
  const states = [result.quarantined ? "quarantined" : undefined, result.judged ? "manual" : result.notRun];
  // Allure shows results with one history id as retries of each other, so the rows of a case need their own.
  const historyId = createHash("sha256")
    .update(JSON.stringify([suite, module, name]))
    .digest("hex")
    .slice(0, 32);
  return {
    name,
    fullName: `${suite}: ${name}`,
    historyId,
    testCaseId: historyId,
    status: statuses[result.notRun ? "skipped" : result.status],
    description: caveatsOf(result).join("\n") || undefined,
    statusDetails: {
      muted: result.quarantined,
      flaky: result.flaky,
      message: result.reason,
      trace: result.status === "passed" || result.notRun ? undefined : explain(result).join("\n"),
    },
    stage: "finished",
    labels: pairs([
      ["framework", "tapproof"],
      ["suite", suite],
      ["subSuite", module],
      ["feature", module],
      ...[result.id, priority, ...tags, ...states].map((tag): [string, string | undefined] => ["tag", tag]),
    ]),
  };
}
