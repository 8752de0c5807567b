import { type Interrupt, parseAction, parseExpectation } from "@tapproof/cases";
import { carryOut } from "../act/commands.ts";
import { fillIn } from "../core/fill-in.ts";
import { Stop } from "../core/stop.ts";
import { judge } from "../judge/checks.ts";
import { renewDeadline, type StepContext } from "../step/context.ts";

/** One straight after another. Only so many give a step its time back, so that it still ends. */
const mostInterrupts = 5;

function isUp(run: StepContext, { when }: Interrupt): boolean {
  const parsed = parseExpectation(when.text);
  if (parsed.kind === "free") return false;
  const finding = judge({ screen: run.session.screen, transients: [] }, fillIn(parsed.form, run.variables));
  return finding.kind === "holds" || (finding.kind === "fails" && finding.staleToast === true);
}

/** Makes a step's `clearInterrupts`. */
export function interruptsFor(interrupts: readonly Interrupt[]): (run: StepContext) => Promise<boolean> {
  let [handled, inARow, clearedAt] = [0, 0, 0];
  let lastAction: unknown;
  return async (run) => {
    const before = handled;
    for (;;) {
      const interrupt = interrupts.find((candidate) => isUp(run, candidate));
      if (!interrupt) return handled > before;
      const { now, settings } = run.services;
      // A long wait or a loop may well meet the same promotion many times.
      if (run.session.reaction !== lastAction || now() - clearedAt > settings.reactionWindowMs) inARow = 0;
      if (++inARow > mostInterrupts)
        throw new Stop("failed", `An interrupt does not go away: ${interrupt.when.text}`);
      run.note(`Dealt with an interrupt: ${interrupt.when.text}`);
      if (run.session.reaction) run.session.reaction.interrupted = true;
      for (const step of interrupt.do) {
        const parsed = parseAction(step.text);
        if (parsed.kind === "free")
          throw new Stop("error", `An interrupt's steps must be literal: ${step.text}`);
        const aside = { ...run, aside: true, noEffectDue: false, clearInterrupts: async () => false };
        renewDeadline(aside);
        await carryOut(aside, fillIn(parsed.form, run.variables));
      }
      [clearedAt, lastAction] = [now(), run.session.reaction];
      if (++handled <= mostInterrupts) renewDeadline(run);
    }
  };
}
