import {
  type Step,
  type StepJson,
  stepToJson,
  suiteFromJson,
  suiteLimits,
  type Variables,
} from "@tapproof/cases";
import type { InteractiveRun, Recordings, Secrets } from "@tapproof/engine";
import { Refusal } from "@tapproof/messages";
import type { CaseResult, StepRecording, StepResult, Verdict } from "@tapproof/results";
import type { Look } from "./feed.ts";
import type { Setting } from "./setting.ts";

export interface StepRequest {
  /** The caller's own name for the request, to cancel it by. */
  key: string;
  step?: Pick<Step, "kind" | "text">;
}

interface Outcome extends Pick<CaseResult, "status" | "reason" | "modelCalls"> {
  /** Its place in the journal, from 1. The set-up has 0. */
  number: number;
  /** Several, if the step runs a flow. */
  results: StepResult[];
}

export type Turn = Outcome & { look: Look };

interface Line {
  step: StepJson;
  /** It writes a password out. */
  tellsSecret: boolean;
  status: Verdict;
}

/** All that it takes to make a case of a session. */
export interface Transcript extends Pick<Setting, "suiteId" | "address"> {
  phone: boolean;
  /** The session's own variables that are not secret. */
  variables: Variables;
  /** The name of every variable that it was given, from whatever source. */
  given: string[];
  setup: StepRecording[];
  lines: (Line & { recording: StepRecording[] })[];
}

/** Steps are recorded as in a run, and the journal keeps the outcome. */
export const onlyInMemory: Recordings = {
  mode: "read-write",
  load: async () => undefined,
  save: async () => {},
};

const mostPast = 100;

/** A case that is written as it goes: each step that was tried, with its verdict and its recording. */
export class Journal {
  private readonly lines: (Line & { recorded(): StepRecording[] })[] = [];
  private setup = (): StepRecording[] => [];
  private context: { setting: Setting; phone: boolean } | undefined;

  constructor(private readonly secrets: Secrets) {}

  async run(
    rehearsal: InteractiveRun,
    setting: Setting,
    { app, variables, phone }: { app: string; variables: Variables; phone: boolean },
    step: StepRequest["step"],
  ): Promise<Outcome> {
    if (this.lines.length >= suiteLimits.maxSteps)
      throw new Refusal(
        "conflict",
        `A session takes ${suiteLimits.maxSteps} steps. Save it, and start another.`,
      );
    this.context = { setting, phone };
    // The earlier steps do not run again, but they say which accounts and variables are in use.
    const earlier = this.lines.filter(({ status }) => status === "passed").map((line) => line.step);
    const steps = step ? [...earlier, stepToJson(step)] : [];
    const suite = suiteFromJson({ ...setting.suite, teardown: [], cases: [{ name: "Session", steps }] });
    const [testCase] = suite.cases;
    if (!testCase) throw new Error("The session's case was lost.");
    let recorded = (): StepRecording[] => [];
    const {
      status,
      reason,
      modelCalls,
      steps: all,
    } = await rehearsal.run(
      { suite, testCase, variables, app },
      (place) => !step || place === suite.setup.length + earlier.length,
      (read) => {
        recorded = read;
      },
    );
    if (step) {
      const shown = all.at(-1);
      const tellsSecret =
        !shown?.flow && shown?.text !== step.text && this.secrets.mask(step.text) !== step.text;
      this.lines.push({ step: stepToJson(step), tellsSecret, status, recorded });
    } else this.setup = recorded;
    return {
      ...{ status, modelCalls },
      number: step ? this.lines.length : 0,
      reason: status === "passed" ? "" : reason,
      results: all.filter((result) => result.status !== "skipped"),
    };
  }

  /** Nothing, in a session that has never used its journal. */
  transcript(): Transcript | undefined {
    if (!this.context) return undefined;
    const { setting, phone } = this.context;
    const own = Object.entries(setting.own ?? {}).filter(([name]) => !this.secrets.names.has(name));
    return {
      phone,
      suiteId: setting.suiteId,
      address: setting.address,
      variables: Object.fromEntries(own),
      given: Object.keys(setting.variables),
      setup: this.setup(),
      lines: this.lines.map(({ recorded, ...line }) => ({ ...line, recording: recorded() })),
    };
  }
}

/** Of the sessions that ended last, so that one which was left idle can still be saved. */
export class PastTranscripts extends Map<string, Transcript> {
  keep(id: string, journal: Journal): void {
    const transcript = journal.transcript();
    if (transcript) this.set(id, transcript);
    for (const oldest of [...this.keys()].slice(0, -mostPast)) this.delete(oldest);
  }
}
