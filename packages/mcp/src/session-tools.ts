import { randomUUID } from "node:crypto";
import { flawInStep, parseKindOf, readStep } from "@tapproof/cases";
import { hasCode, say } from "@tapproof/messages";
import { causeOf, stepResultSchema, verdictSchema } from "@tapproof/results";
import { titleOf } from "@tapproof/runner";
import type { StepOutcome, StepRequest } from "@tapproof/sessions";
import { z } from "zod";
import {
  sessionArgument,
  sessionOf,
  stepArgument,
  suiteArgument,
  suiteOf,
  targetArguments,
} from "./arguments.ts";
import { deviceLine, type SessionHandle } from "./platform.ts";
import { runStepHelp } from "./run-step-help.ts";
import { compact, lines, logsOf, logsOutput, logsText, screenOutput, screenText } from "./screens.ts";
import { type Answer, type Call, cancellable, type Tool, ToolError, tool } from "./tool.ts";
import { forAssistants } from "./wording.ts";

const stepOutput = z.object({
  number: z.number().int().describe("Its place in the session, from 1"),
  status: verdictSchema.describe("failed: the app did not do it. error: we could not tell"),
  via: stepResultSchema.shape.via.optional(),
  reason: z.string().optional(),
  evidence: z.string().optional(),
  heldBefore: z
    .boolean()
    .optional()
    .describe("It was already true before the last action, so it proves little"),
  notes: z.array(z.string()),
  logs: logsOutput,
  modelCalls: z.number().int(),
  screen: screenOutput.optional(),
});

const withScreen = (usual: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean().optional().describe(`Also give the screen afterwards. Default: ${usual}`);

function take(session: SessionHandle, step: StepRequest["step"], call: Call): Promise<StepOutcome> {
  const key = randomUUID();
  return cancellable(
    call,
    () => session.send("step", { key, step }),
    () => session.send("cancelStep", key),
  );
}

async function runStep(
  step: NonNullable<StepRequest["step"]>,
  input: { session?: string; screen?: boolean },
  call: Call,
): Promise<Answer<z.infer<typeof stepOutput>>> {
  const flaw = flawInStep(step);
  if (flaw) throw new ToolError(say(flaw, "en"));
  const session = await sessionOf(call.platform, input.session);
  call.progress("Running the step");
  const { number, status, results, look, modelCalls, ...outcome } = await take(session, step, call);
  const last = results.at(-1);
  const { via, evidence, heldBefore } = last ?? {};
  const reason = forAssistants(causeOf(outcome)) || undefined;
  // A session has nothing to replay.
  const notes = results.flatMap(({ notes, noteMessages }) =>
    notes.filter((_, at) => !hasCode(noteMessages?.[at], "note.not-replayed")),
  );
  const logs = logsOf(results);
  const screen =
    (input.screen ?? (step.kind === "action" || status !== "passed")) ? compact(look) : undefined;
  return {
    data: { number, status, via, reason, evidence, heldBefore, notes, logs, modelCalls, screen },
    text: lines(
      `Step ${number} ${status}${last ? `: ${titleOf(last)}` : ""}`,
      reason,
      evidence && `Evidence: ${evidence}`,
      heldBefore && "It was already true before the last action.",
      ...notes.filter((note) => note !== screen?.trouble).map((note) => `Note: ${note}`),
      logsText(logs),
      screen && screenText(screen),
    ),
    didNotPass: status !== "passed",
    thingId: session.id,
    // Only a step that passed has surely met its field, and so has its password masked.
    thing: status === "passed" ? (last?.flow?.[0] ?? last?.text) : `Step ${number}: ${status}`,
  };
}

export const sessionTools: Tool[] = [
  tool({
    name: "list_devices",
    title: "List devices",
    description: "Lists the browsers and phones that a session or a run can use, the default first.",
    effect: "reads",
    input: z.strictObject({}),
    output: z.object({ devices: z.array(deviceLine) }),
    run: async (_, { platform }) => ({ data: { devices: await platform.sessions.devices() } }),
  }),
  tool({
    name: "start_session",
    title: "Start a session",
    description:
      "Takes a device, starts the app afresh on it, and gives its first screen. Give a url, an app or a suite. Your last session is ended first. A session that is left idle gives its device back.",
    effect: "drives",
    input: z.strictObject({
      ...targetArguments,
      suite: suiteArgument
        .optional()
        .describe("A suite whose address, variables and flows to use. Its set-up runs first"),
      alongside: z.boolean().optional().describe("Leave your last session open, to drive two devices"),
    }),
    output: z.object({ session: z.string(), device: z.string(), screen: screenOutput }),
    async run({ suite: ref, alongside, ...target }, call) {
      const { platform, signal } = call;
      const suite = ref === undefined ? undefined : await suiteOf(platform, ref);
      if (target.url && target.app)
        throw new ToolError('"url" and "app" both say where to start. Give only one.');
      const start =
        target.url ?? target.app ?? target.environment ?? suite?.settings.url ?? suite?.settings.app;
      if (!start && !platform.sessions.hasOwnApp)
        throw new ToolError(
          'Say where the app starts: give a "url", an "app" on a phone, or a "suite" that has one.',
        );
      if (!alongside) await (await platform.sessions.find(undefined))?.end();
      call.progress("Starting the app");
      const session = await platform.sessions.start(target, suite, signal);
      try {
        signal.throwIfAborted();
        const outcome = await take(session, undefined, call);
        const screen = compact(outcome.look);
        if (outcome.status !== "passed")
          throw new ToolError(lines(forAssistants(causeOf(outcome)), screenText(screen)));
        const { id, device } = session;
        const text = lines(`Session ${id} has started on ${device}.`, screenText(screen));
        return { data: { session: id, device, screen }, text, thingId: id, thing: device };
      } catch (error) {
        await session.end();
        throw error;
      }
    },
  }),
  tool({
    name: "get_screen",
    title: "Get the screen",
    description:
      "Gives what is on the screen now, as compact text. Steps name an element by the quoted text that stands here. Ask for the image only when looks matter.",
    effect: "watches",
    input: z.strictObject({
      image: z.boolean().optional().describe("Add a screenshot"),
      session: sessionArgument,
    }),
    output: screenOutput.extend({ noImage: z.string().optional() }),
    async run({ image = false, session: id }, { platform }) {
      const session = await sessionOf(platform, id);
      const look = await session.send("look", image);
      const why =
        look.picture === null
          ? "The screen shows a secret, so its image is withheld."
          : "The device gave no image. Try again.";
      const data = { ...compact(look), noImage: image && !look.picture ? why : undefined };
      return {
        data,
        text: lines(screenText(data), data.noImage),
        picture: look.picture ?? undefined,
        thingId: session.id,
        thing: session.device,
      };
    },
  }),
  tool({
    name: "run_step",
    title: "Run a step",
    description: runStepHelp,
    effect: "drives",
    input: z.strictObject({
      step: stepArgument.describe("One step, in English or Chinese"),
      screen: withScreen("after an action, or a step that does not pass"),
      session: sessionArgument,
    }),
    output: stepOutput,
    run: ({ step, ...input }, call) => runStep(readStep(step), input, call),
  }),
  tool({
    name: "check",
    title: "Check an expectation",
    description: [
      "Judges an expectation, and touches nothing. It waits for the app, and a toast since the last action counts however brief it was. A pass comes with evidence. These are judged by code:",
      '"X" is shown (the whole text or line) | Text containing "X" is shown | "X" is not shown | "X" appears | "X" never appears | "X" is checked, enabled or disabled | "X" has the value "v" | The number next to "X" is ${n} - 30 | "X" is shown 3 times | "A" is above "B" | "X" is shown within 30 seconds | Text matching "Order <digits>" is shown',
      'In a session that was started with a suite: The screen matches the baseline "name", ignoring "X" | "X" matches the baseline "name". Only the user approves a baseline.',
      "Any other sentence needs Tapproof's own model.",
    ].join("\n"),
    effect: "watches",
    input: z.strictObject({
      expectation: stepArgument.describe("In English or Chinese"),
      screen: withScreen("only if it does not pass"),
      session: sessionArgument,
    }),
    output: stepOutput,
    async run({ expectation, ...input }, call) {
      const [plain, step] = [readStep(expectation), readStep(expectation, "expectation")];
      if (plain.kind === "action" && parseKindOf(plain) === "literal" && parseKindOf(step) === "free")
        throw new ToolError("That is an action, and no expectation. Give it to run_step.");
      return runStep(step, input, call);
    },
  }),
  tool({
    name: "get_logs",
    title: "Get the app's logs",
    description:
      "Gives the session's last console errors, uncaught exceptions and failed requests, also those that came between steps, and any crash. Not every device gives them.",
    effect: "watches",
    input: z.strictObject({ session: sessionArgument }),
    output: z.object({ logs: logsOutput, trouble: screenOutput.shape.trouble }),
    async run({ session: id }, { platform }) {
      const session = await sessionOf(platform, id);
      const { logs = [], trouble } = await session.send("look", false);
      return { data: { logs, trouble }, thingId: session.id, thing: session.device };
    },
  }),
  tool({
    name: "end_session",
    title: "End a session",
    description: "Gives the device back. The session can still be saved afterwards.",
    effect: "watches",
    input: z.strictObject({ session: sessionArgument }),
    output: z.object({ ended: z.string() }),
    async run({ session: id }, { platform }) {
      const session = await sessionOf(platform, id);
      await session.end();
      return { data: { ended: session.id }, thingId: session.id, thing: session.device };
    },
  }),
];
