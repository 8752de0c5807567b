import { type LiveStep, liveRangeSchema } from "@tapproof/api/live";
import {
  type Case,
  caseSchema,
  readStep,
  type ScriptStep,
  type Step,
  type Suite,
  scriptOf,
  suiteFromJson,
} from "@tapproof/cases";
import { message, Refusal } from "@tapproof/messages";
import type { StepEvent } from "@tapproof/results";
import { z } from "zod";
import type { SessionInput } from "./input.ts";

export const runRequestSchema = liveRangeSchema.extend({
  case: caseSchema.partial({ name: true }),
  /** With `false` the answer comes at once, and the session's view follows the run. */
  wait: z.boolean().default(true),
});
export type RunRequest = z.infer<typeof runRequestSchema>;

/** A case that need not be saved, and which of its steps are to run. */
export class UnsavedCase {
  readonly suite: Suite;
  readonly testCase: Case;
  /** By their place in the case. A step that is reported again replaces its earlier entry. */
  private readonly begun = new Map<number, LiveStep>();
  private readonly setupSteps: number;
  private readonly script: ScriptStep[];

  constructor(
    private readonly request: RunRequest,
    input: SessionInput,
  ) {
    const { upTo, only, row = 0 } = request;
    this.suite = suiteFromJson({ ...input.suite, cases: [{ name: "Draft", ...request.case }] });
    const given = this.suite.cases[0] as Case;
    // As when the case is saved, a step that is worded as an expectation is one.
    const read = (steps: Step[]): Step[] =>
      steps.map(({ kind, text }) => readStep(text, kind === "expectation" ? kind : undefined));
    this.testCase = {
      ...given,
      setup: read(given.setup),
      steps: read(given.steps),
      teardown: read(given.teardown),
    };
    this.setupSteps = this.suite.setup.length + given.setup.length;
    this.script = scriptOf(this.suite, this.testCase);
    const [step, steps, rows] = [upTo ?? only ?? 0, given.steps.length, given.data.length];
    if (upTo !== undefined && only !== undefined)
      throw new Refusal("invalid", message("session.up-to-and-only"));
    if (step >= steps) throw new Refusal("invalid", message("session.no-such-step", { step, steps }));
    if (row > 0 && row >= rows) throw new Refusal("invalid", message("session.no-such-row", { row, rows }));
  }

  /** The steps that have begun. */
  get steps(): LiveStep[] {
    return [...this.begun.values()];
  }

  get row(): Case["data"][number] {
    return this.testCase.data[this.request.row ?? 0] ?? {};
  }

  /** `place` counts every step, from the first of the set-up. */
  runs(place: number): boolean {
    const { upTo = Number.POSITIVE_INFINITY, only } = this.request;
    return only === undefined ? place <= this.setupSteps + upTo : place === this.setupSteps + only;
  }

  note(event: StepEvent): void {
    if (event.type === "step-started")
      this.begun.set(event.index, { ...this.placeOf(event.index), text: event.text });
    if (event.type !== "step-finished") return;
    const { index, result } = event;
    this.begun.set(index, { ...this.placeOf(index), text: result.text, result });
  }

  /** The steps of a flow all have the place of the line that runs it. */
  private placeOf(index: number): Pick<LiveStep, "phase" | "index"> {
    const { phase = "steps", placeInPhase = index } = this.script[index] ?? {};
    return { phase, index: placeInPhase };
  }
}
