import { type Interrupt, parseAction, parseExpectation } from "@tapproof/cases";
import { message } from "@tapproof/messages";
import { carryOut } from "../act/commands.ts";
import { Deadline } from "../core/deadline.ts";
import { fillIn } from "../core/fill-in.ts";
import { Stop } from "../core/stop.ts";
import { judge } from "../judge/checks.ts";
import type { StepContext, StepDependencies } from "../step/context.ts";
import { StepReport } from "../step/report.ts";

/** The most interrupts in a row. Only this many give a step its time back, so that it still ends. */
const mostInterrupts = 5;

function isUp({ session, variables }: StepContext, { when }: Interrupt): boolean {
  const parsed = parseExpectation(when.text);
  if (parsed.kind === "free") return false;
  const finding = judge({ screen: session.screen, transients: [] }, fillIn(parsed.form, variables));
  return finding.kind === "holds" || (finding.kind === "fails" && finding.staleToast === true);
}

/** Each of the interrupt's steps has a deadline of its own, and meets no interrupt itself. */
async function dismiss(ctx: StepContext, interrupt: Interrupt): Promise<void> {
  const { session, deadline, note, report } = ctx;
  note(message("note.interrupt", { when: interrupt.when.text }));
  session.markInterrupted();
  for (const step of interrupt.do) {
    const parsed = parseAction(step.text);
    if (parsed.kind === "free") throw Stop.error("case.interrupt-free-form", { step: step.text });
    const own = contextFor(ctx, { note, report });
    if (deadline.isStepsOwn) own.deadline.useStepsOwn(deadline.timeoutMs);
    await session.aside(() => carryOut(own, fillIn(parsed.form, ctx.variables)));
  }
}

function interruptClearer(interrupts: readonly Interrupt[]): (ctx: StepContext) => Promise<boolean> {
  let [handled, inARow, clearedAt] = [0, 0, 0];
  let lastAction: unknown;
  return async (ctx) => {
    const before = handled;
    for (;;) {
      const interrupt = interrupts.find((candidate) => isUp(ctx, candidate));
      if (!interrupt) return handled > before;
      const { now, settings } = ctx.services;
      // A long wait or a loop may well meet the same promotion many times.
      if (ctx.session.reaction !== lastAction || now() - clearedAt > settings.reactionWindowMs) inARow = 0;
      if (++inARow > mostInterrupts)
        throw Stop.failed("action.interrupt-stays", { when: interrupt.when.text });
      await dismiss(ctx, interrupt);
      [clearedAt, lastAction] = [now(), ctx.session.reaction];
      if (++handled <= mostInterrupts) ctx.deadline.renew();
    }
  };
}

interface ContextOptions extends Partial<Pick<StepContext, "note" | "report">> {
  interrupts?: readonly Interrupt[];
  /** When the step's time began. By default, now. */
  startedAt?: number;
}

export function contextFor(
  { services, session, variables, secrets, files }: StepDependencies,
  { interrupts = [], note = () => {}, report = new StepReport(), startedAt }: ContextOptions = {},
): StepContext {
  const clear = interruptClearer(interrupts);
  const deadline = new Deadline(session, services.settings.timeoutMs, note, startedAt);
  const clearInterrupts = (): Promise<boolean> => clear(ctx);
  const ctx = { services, session, variables, secrets, files, deadline, report, note, clearInterrupts };
  return ctx;
}
