import type { Check, Command } from "@tapproof/cases";
import { type Message, message } from "@tapproof/messages";
import { waitOr } from "../core/deadline.ts";
import { fillIn } from "../core/fill-in.ts";
import { Stop, stopFor } from "../core/stop.ts";
import { judge } from "../judge/checks.ts";
import type { Finding, Trouble } from "../judge/finding.ts";
import { isLoading } from "../locate/loading.ts";
import type { StepContext } from "../step/context.ts";
import { checkPage } from "../verify/broken-page.ts";
import { awaitCalm, expectCheck, readPicturesFor } from "../verify/expect.ts";
import type { CarryOut } from "./reach/aim.ts";

type Of<Kind> = Extract<Command, { kind: Kind }>;

/** Each part has a timeout of its own, and sees what the parts before it remembered. */
async function part(ctx: StepContext, command: Command, carryOut: CarryOut, follows = false): Promise<void> {
  ctx.deadline.renew();
  // Going on from a broken page would hide it.
  if (follows) await checkPage(ctx.session, ctx.deadline);
  ctx.session.beginStep();
  await carryOut(ctx, fillIn(command, ctx.variables));
}

export async function inSequence(
  ctx: StepContext,
  commands: readonly Command[],
  carryOut: CarryOut,
): Promise<void> {
  for (const [at, command] of commands.entries()) await part(ctx, command, carryOut, at > 0);
}

/** A condition asks for the text as it is written, so a part of a longer one is no doubt here. */
function refuseDoubt(finding: Trouble): void {
  if (finding.kind === "unclear" || (finding.unsure && !finding.partOf)) throw stopFor(finding);
}

export async function onCondition(ctx: StepContext, command: Of<"if">, carryOut: CarryOut): Promise<void> {
  const { session, deadline } = ctx;
  const until = deadline.after(command.withinMs ?? 0);
  const finding = await deadline.retry<Finding>(async () => {
    await awaitCalm(ctx);
    await readPicturesFor(ctx, command.condition);
    // A toast that has gone again is nothing to act on, so only the screen counts.
    const now = judge({ screen: session.screen, transients: [] }, command.condition, session.before);
    return now.kind === "fails" && !now.staleToast ? waitOr(() => now, { until }) : now;
  });
  if (finding.kind === "holds" || (finding.kind === "fails" && finding.staleToast))
    return part(ctx, command.command, carryOut);
  refuseDoubt(finding);
  ctx.note(message("note.condition-false", { otherwise: command.otherwise !== undefined }));
  if (command.otherwise) await part(ctx, command.otherwise, carryOut);
}

/** Before the first round only the screen counts: a toast there belongs to an earlier step. */
async function hasEnded(ctx: StepContext, until: Check, isFirst: boolean): Promise<boolean> {
  const { session } = ctx;
  ctx.deadline.renew();
  await awaitCalm(ctx);
  const finding = await ctx.deadline.retry<Finding>(async () => {
    await readPicturesFor(ctx, until);
    const now = isFirst
      ? judge({ screen: session.screen, transients: [] }, until, session.screen)
      : judge(session.view, until, session.before);
    // Acting again while the last round is still being answered could do one round too many.
    return now.kind !== "holds" && isLoading(session.screen) ? waitOr(() => now) : now;
  });
  if (finding.kind !== "holds") refuseDoubt(finding);
  return finding.kind === "holds";
}

export async function repeat(
  ctx: StepContext,
  { times, command, until }: Of<"repeat">,
  carryOut: CarryOut,
): Promise<void> {
  const failing = (wrap: (cause: Message) => Message) => (error: unknown) => {
    throw error instanceof Stop ? new Stop(error.status, wrap(error.reason)) : error;
  };
  for (let round = 0; round < times; round++) {
    if (until && (await hasEnded(ctx, until, round === 0)))
      return ctx.note(message("note.condition-held", { round, most: times }));
    await part(ctx, command, carryOut, round > 0).catch(
      failing((cause) => message("action.in-round", { round: round + 1, cause })),
    );
  }
  ctx.deadline.renew();
  if (until)
    await expectCheck(ctx, until).catch(
      failing((cause) => message("action.after-rounds", { rounds: times, cause })),
    );
}
