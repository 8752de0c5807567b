import { setTimeout as pause } from "node:timers/promises";
import { hasEnded, runStatusSchema } from "@tapproof/api/runs";
import { asData } from "@tapproof/engine";
import { type CaseResult, causeOf, verdictSchema } from "@tapproof/results";
import { stepsThatDidNotPass, titleOf } from "@tapproof/runner";
import { z } from "zod";
import { caseOf, nameArgument, suiteArgument, suiteOf, targetArguments } from "./arguments.ts";
import type { Platform } from "./platform.ts";
import { compact, lines, logsOf, logsOutput, logsText, screenOutput, screenText } from "./screens.ts";
import { type Answer, type Call, cancellable, type Tool, ToolError, tool } from "./tool.ts";
import { forAssistants } from "./wording.ts";

const lookMs = 200;
const mostCases = 50;
const mostLogs = 30;
/** Under the minute after which many clients give up on a call. */
const usualWaitSeconds = 45;

const runArgument = nameArgument
  .optional()
  .describe("A run's id. Default: the last that you started, or else the latest");
const waitArgument = z
  .number()
  .min(0)
  .max(600)
  .optional()
  .describe(`Seconds to wait for the run to end. Default: ${usualWaitSeconds}`);

const runOutput = z.object({
  run: z.string(),
  status: runStatusSchema.describe("While it is queued or running, call get_run"),
  reason: z.string().optional(),
  done: z.number().int(),
  total: z.number().int(),
  modelCalls: z.number().int().optional(),
  cases: z
    .array(
      z.object({
        number: z.number().int().describe("For get_evidence"),
        name: z.string(),
        status: z.enum([...verdictSchema.options, "skipped", "manual"]),
        step: z.string().optional().describe("The first that did not pass"),
        reason: z.string().optional(),
      }),
    )
    .optional()
    .describe(`Once it has ended: up to ${mostCases}, those that did not pass first`),
});

const wentWrong = ({ status, notRun }: CaseResult): boolean => status !== "passed" && !notRun;

async function runOf({ runs }: Platform, id: string | undefined): Promise<string> {
  const found = id ?? (await runs.latest());
  if (found === undefined) throw new ToolError("There is no run yet. Call start_run.");
  return found;
}

async function follow(run: string, seconds: number, call: Call): Promise<Answer<z.infer<typeof runOutput>>> {
  const { runs } = call.platform;
  const deadline = performance.now() + seconds * 1_000;
  let state = await runs.state(run);
  while (!hasEnded(state.status) && performance.now() < deadline) {
    call.progress(`${state.done} of ${state.total} cases have ended`);
    await pause(lookMs, undefined, { signal: call.signal });
    state = await runs.state(run);
  }
  const { status, done, total } = state;
  const data = { run, status, reason: state.reason && forAssistants(causeOf(state)), done, total };
  if (!hasEnded(status)) return { data, thingId: run };
  const results = await runs.results(run);
  const cases = [...results.entries()]
    .sort(([, a], [, b]) => Number(wentWrong(b)) - Number(wentWrong(a)))
    .slice(0, mostCases)
    .map(([index, result]) => ({
      number: index + 1,
      name: result.name,
      status: result.notRun ?? result.status,
      step: stepsThatDidNotPass(result).map((step) => titleOf(step))[0],
      reason: forAssistants(causeOf(result)) || undefined,
    }));
  const modelCalls = results.reduce((sum, result) => sum + result.modelCalls, 0);
  return { data: { ...data, modelCalls, cases }, thingId: run };
}

export const runTools: Tool[] = [
  tool({
    name: "start_run",
    title: "Start a run",
    description:
      "Runs saved cases, each on a freshly started app, and waits for the verdicts. A run that does not pass is an error result. Cancelling the call cancels the run.",
    effect: "drives",
    input: z.strictObject({
      suite: suiteArgument,
      cases: z.array(nameArgument).min(1).max(1_000).optional().describe("Names or ids. Default: all"),
      ...targetArguments,
      wait: waitArgument,
    }),
    output: runOutput,
    async run({ suite: ref, cases, wait = usualWaitSeconds, ...target }, call) {
      const { runs } = call.platform;
      const suite = await suiteOf(call.platform, ref);
      const id = await runs.start(
        suite,
        cases?.map((one) => caseOf(suite, one)),
        target,
      );
      const answer = await cancellable(
        call,
        () => follow(id, wait, call),
        () => runs.cancel(id),
      );
      const { status } = answer.data;
      return { ...answer, thing: suite.name, didNotPass: hasEnded(status) && status !== "passed" };
    },
  }),
  tool({
    name: "get_run",
    title: "Get a run's result",
    description: "Waits for a run to end, and gives each case's verdict.",
    effect: "reads",
    input: z.strictObject({ run: runArgument, wait: waitArgument }),
    output: runOutput,
    run: async ({ run, wait = usualWaitSeconds }, call) =>
      follow(await runOf(call.platform, run), wait, call),
  }),
  tool({
    name: "cancel_run",
    title: "Cancel a run",
    description: "Stops a run. The teardown of the case under way still runs.",
    effect: "drives",
    input: z.strictObject({ run: nameArgument.describe("The run's id") }),
    output: runOutput,
    async run({ run }, call) {
      await call.platform.runs.cancel(run);
      return follow(run, 0, call);
    },
  }),
  tool({
    name: "get_evidence",
    title: "Get a failure's evidence",
    description:
      "Gives what a case of an ended run saw at the step that did not pass: the reason, the screen, what came and went, and a screenshot. For a case that passed, its last step.",
    effect: "reads",
    input: z.strictObject({
      run: runArgument,
      case: z
        .number()
        .int()
        .min(1)
        .optional()
        .describe("Its number in the run. Default: the first that did not pass"),
      step: z.number().int().min(1).optional().describe("Another step's number, to see the screen after it"),
      image: z.boolean().optional().describe("Default: true"),
    }),
    output: z.object({
      case: z.string(),
      status: verdictSchema,
      reason: z.string(),
      steps: z.array(z.string()).describe("Each with its number and verdict"),
      step: z.number().int().optional().describe("The one that the rest is about"),
      evidence: z.string().optional(),
      notes: z.array(z.string()),
      logs: logsOutput,
      screen: screenOutput.optional().describe("Absent if the step had none, or it is no longer kept"),
    }),
    async run(input, { platform }) {
      const run = await runOf(platform, input.run);
      if (!hasEnded((await platform.runs.state(run)).status))
        throw new ToolError("The run has not ended. Wait for it with get_run.");
      const results = await platform.runs.results(run);
      const index = input.case ? input.case - 1 : Math.max(0, results.findIndex(wentWrong));
      const result = results[index];
      if (!result) throw new ToolError(`The run has no case ${index + 1}. It has ${results.length}.`);
      const step = input.step
        ? result.steps[input.step - 1]
        : (stepsThatDidNotPass(result)[0] ??
          result.steps.findLast(({ status, phase }) => status === "passed" && phase === "steps"));
      if (input.step && !step)
        throw new ToolError(`The case has no step ${input.step}. It has ${result.steps.length}.`);
      const at = step && result.steps.indexOf(step);
      const footage = platform.runs.footage(run, index, result);
      const seen = (await footage?.trace())?.attempts.at(-1)?.steps.find((one) => one.index === at);
      const frame = input.image === false ? undefined : (seen?.frames.b ?? seen?.frames.a);
      const image = frame && (await footage?.image(frame.file));
      const data = {
        case: result.name,
        status: result.status,
        reason: forAssistants(causeOf(result)),
        steps: result.steps.map((one, place) => `${place + 1}. ${one.status}: ${titleOf(one)}`),
        step: at === undefined ? undefined : at + 1,
        evidence: step?.evidence,
        notes: step?.notes ?? [],
        // The cause is often in an earlier step than the one that fails.
        logs: logsOf(result.steps.slice(0, (at ?? 0) + 1)).slice(-mostLogs),
        screen: seen?.screen && compact(seen),
      };
      const text = lines(
        `${asData(data.case, 200)}: ${data.status}`,
        data.reason,
        ...data.steps,
        step && `At step ${data.step}:`,
        data.evidence && `Evidence: ${data.evidence}`,
        ...data.notes.map((note) => `Note: ${note}`),
        logsText(data.logs),
        data.screen && screenText(data.screen),
      );
      return {
        data,
        text,
        picture: image && Buffer.from(image).toString("base64"),
        thingId: run,
        thing: result.name,
      };
    },
  }),
];
