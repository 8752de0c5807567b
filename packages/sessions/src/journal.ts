import {
  type Step,
  type StepJson,
  stepToJson,
  suiteFromJson,
  suiteLimits,
  type Variables,
} from "@tapproof/cases";
import type { InteractiveRun, Recordings, Secrets } from "@tapproof/engine";
import { message, Refusal } from "@tapproof/messages";
import type { CaseResult, StepRecording, StepResult, Verdict } from "@tapproof/results";
import type { Snapshot } from "./feed.ts";
import type { SessionInput } from "./input.ts";

export interface StepRequest {
  /** The caller's own name for the request, to cancel it by. */
  key: string;
  step?: Pick<Step, "kind" | "text">;
}

interface Outcome extends Pick<CaseResult, "status" | "reason" | "cause" | "modelCalls"> {
  /** Its place in the journal, from 1. The set-up has 0. */
  number: number;
  /** Several, if the step runs a flow. */
  results: StepResult[];
}

export type StepOutcome = Outcome & { look: Snapshot };

interface Line {
  step: StepJson;
  /** The step has a password written out in it. */
  writesPassword: boolean;
  status: Verdict;
}

/** All that it takes to make a case of a session. */
export interface Transcript extends Pick<SessionInput, "suiteId"> {
  /** Where the app started, as it was written. */
  address?: string;
  phone: boolean;
  /** The session's own variables that are not secret. */
  variables: Variables;
  /** The name of every variable that it was given, from whatever source. */
  given: string[];
  setup: StepRecording[];
  lines: (Line & { recording: StepRecording[] })[];
}

/** Has the engine record steps as in a run, and stores nothing: the journal keeps the recordings. */
export const onlyInMemory: Recordings = {
  mode: "read-write",
  load: async () => undefined,
  save: async () => {},
};

/** A case that is written as it goes: each step that was tried, with its verdict and its recording. */
export class Journal {
  private readonly lines: (Line & { recorded(): StepRecording[] })[] = [];
  private setup = (): StepRecording[] => [];
  private context: { input: SessionInput; phone: boolean } | undefined;

  constructor(private readonly secrets: Secrets) {}

  async run(
    interactive: InteractiveRun,
    input: SessionInput,
    { app, variables, phone }: { app: string; variables: Variables; phone: boolean },
    step: StepRequest["step"],
  ): Promise<Outcome> {
    if (this.lines.length >= suiteLimits.maxSteps)
      throw new Refusal("conflict", message("session.too-many-steps", { most: suiteLimits.maxSteps }));
    this.context = { input, phone };
    // The earlier steps do not run again, but they say which accounts and variables are in use.
    const earlier = this.lines.filter(({ status }) => status === "passed").map((line) => line.step);
    const steps = step ? [...earlier, stepToJson(step)] : [];
    const suite = suiteFromJson({ ...input.suite, teardown: [], cases: [{ name: "Session", steps }] });
    const [testCase] = suite.cases;
    if (!testCase) throw new Error("The session's case was lost.");
    let recorded = (): StepRecording[] => [];
    const {
      status,
      reason,
      cause,
      modelCalls,
      steps: all,
    } = await interactive.run(
      { suite, testCase, variables, app },
      (place) => !step || place === suite.setup.length + earlier.length,
      (read) => {
        recorded = read;
      },
    );
    if (step) {
      const shown = all.at(-1);
      const writesPassword =
        !shown?.flow && shown?.text !== step.text && this.secrets.mask(step.text) !== step.text;
      this.lines.push({ step: stepToJson(step), writesPassword, status, recorded });
    } else this.setup = recorded;
    return {
      ...{ status, modelCalls },
      number: step ? this.lines.length : 0,
      ...(status === "passed" ? { reason: "" } : { reason, cause }),
      results: all.filter((result) => result.status !== "skipped"),
    };
  }

  /** Nothing, in a session that has never used its journal. */
  transcript(): Transcript | undefined {
    if (!this.context) return undefined;
    const { input, phone } = this.context;
    const own = Object.entries(input.ownVariables ?? {}).filter(([name]) => !this.secrets.names.has(name));
    return {
      phone,
      suiteId: input.suiteId,
      address: input.target.address?.text,
      variables: Object.fromEntries(own),
      given: Object.keys(input.target.variables),
      setup: this.setup(),
      lines: this.lines.map(({ recorded, ...line }) => ({ ...line, recording: recorded() })),
    };
  }
}
