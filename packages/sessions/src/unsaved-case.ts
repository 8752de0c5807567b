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
import { Refusal } from "@tapproof/messages";
import type { StepEvent } from "@tapproof/results";
import { z } from "zod";
import type { Setting } from "./setting.ts";

export const runDraftSchema = liveRangeSchema.extend({
  case: caseSchema.partial({ name: true }),
  /** With `false` the answer comes at once, and the session's view follows the run. */
  wait: z.boolean().default(true),
});
export type RunDraft = z.infer<typeof runDraftSchema>;

/** A case that need not be saved, and which of its steps are to run. */
export class Draft {
  readonly suite: Suite;
  readonly testCase: Case;
  /** By their place in the case. A step that finishes again takes its own place. */
  private readonly begun = new Map<number, LiveStep>();
  private readonly setupSteps: number;
  private readonly script: ScriptStep[];

  constructor(
    private readonly request: RunDraft,
    setting: Setting,
  ) {
    const { upTo, only, row = 0 } = request;
    this.suite = suiteFromJson({ ...setting.suite, cases: [{ name: "Draft", ...request.case }] });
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
    if (upTo !== undefined && only !== undefined)
      throw new Refusal("invalid", 'Send "upTo" or "only", not both.');
    if ((upTo ?? only ?? 0) >= given.steps.length)
      throw new Refusal(
        "invalid",
        `The case has no step ${upTo ?? only}. Steps count from 0, and it has ${given.steps.length}.`,
      );
    if (row > 0 && row >= given.data.length)
      throw new Refusal(
        "invalid",
        `The case has no data row ${row}. Rows count from 0, and it has ${given.data.length}.`,
      );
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

  hear(event: StepEvent): void {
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
