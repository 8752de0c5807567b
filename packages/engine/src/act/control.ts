import type { Check, Command } from "@tapproof/cases";
import { fillIn } from "../core/fill-in.ts";
import { Stop, stopFor } from "../core/stop.ts";
import { judge } from "../judge/checks.ts";
import { isLoading } from "../locate/loading.ts";
import { renewDeadline, type StepContext } from "../step/context.ts";
import { checkPage } from "../verify/broken-page.ts";
import { awaitCalm, expectCheck, readPicturesFor } from "../verify/expect.ts";

type Of<Kind> = Extract<Command, { kind: Kind }>;
type CarryOut = (run: StepContext, command: Command) => Promise<unknown>;

/** Each part has a timeout of its own, and sees what the parts before it remembered. */
async function part(run: StepContext, command: Command, carryOut: CarryOut, follows = false): Promise<void> {
  renewDeadline(run);
  // Going on from a broken page would hide it.
  if (follows) await checkPage(run.session, run.deadline);
  // A recording keeps the effect of a step's last action only.
  run.noEffectDue = false;
  if (!run.aside) run.session.beginStep();
  await carryOut(run, fillIn(command, run.variables));
}

export async function inSequence(
  run: StepContext,
  { commands }: Of<"sequence">,
  carryOut: CarryOut,
): Promise<void> {
  for (const [at, command] of commands.entries()) await part(run, command, carryOut, at > 0);
}

export async function onCondition(run: StepContext, command: Of<"if">, carryOut: CarryOut): Promise<void> {
  const { session, services } = run;
  const end = services.now() + (command.withinMs ?? 0);
  for (;;) {
    await awaitCalm(run);
    await readPicturesFor(run, command.condition);
    // A toast that has gone again is nothing to act on, so only the screen counts.
    const finding = judge({ screen: session.screen, transients: [] }, command.condition, session.before);
    if (finding.kind === "unclear") throw stopFor(finding);
    if (finding.kind === "holds" || finding.staleToast) return part(run, command.command, carryOut);
    if (await session.awaitChange(end)) continue;
    // A condition asks for the text as it is written, so a part of a longer one is no doubt here.
    if (finding.unsure && !finding.partOf) throw stopFor(finding);
    break;
  }
  run.note(
    `The condition did not hold, so ${command.otherwise ? "the other action was" : "nothing was"} done.`,
  );
  if (command.otherwise) await part(run, command.otherwise, carryOut);
}

/** Before the first round only the screen counts: a toast there belongs to an earlier step. */
async function hasEnded(run: StepContext, until: Check, isFirst: boolean): Promise<boolean> {
  const { session } = run;
  renewDeadline(run);
  await awaitCalm(run);
  for (;;) {
    await readPicturesFor(run, until);
    const finding = isFirst
      ? judge({ screen: session.screen, transients: [] }, until, session.screen)
      : judge(session.view, until, session.before);
    if (finding.kind === "holds") return true;
    // Acting again while the last round is still being answered could do one round too many.
    if (isLoading(session.screen) && (await session.awaitChange(run.deadline))) continue;
    if (finding.kind === "unclear" || (finding.unsure && !finding.partOf)) throw stopFor(finding);
    return false;
  }
}

export async function repeat(
  run: StepContext,
  { times, command, until }: Of<"repeat">,
  carryOut: CarryOut,
): Promise<void> {
  const failing = (words: string) => (error: unknown) => {
    throw error instanceof Stop ? new Stop(error.status, `${words}: ${error.message}`) : error;
  };
  for (let round = 0; round < times; round++) {
    if (until && (await hasEnded(run, until, round === 0)))
      return run.note(`The condition held after ${round} of at most ${times} rounds.`);
    await part(run, command, carryOut, round > 0).catch(failing(`In round ${round + 1}`));
  }
  renewDeadline(run);
  if (until) await expectCheck(run, until).catch(failing(`After all ${times} rounds`));
}
