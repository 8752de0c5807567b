import type { Check, Command } from "@tapproof/cases";
import { targetOf } from "@tapproof/cases";
import { type Message, message } from "@tapproof/messages";
import { modelFor } from "../ai/ask/ask.ts";
import { judge } from "../judge/checks.ts";
import { isAbsence, isTextCheck, matchesOn } from "../judge/text-checks.ts";
import { describeTarget } from "../locate/explain.ts";
import { anchorsFor, locate } from "../locate/locate.ts";
import type { StepContext } from "../step/context.ts";
import { awaitCalm } from "../verify/expect.ts";

/** Words without quotes are literal only if they name a thing on screen. Else the step goes to the model. */
async function namesSomething(ctx: StepContext, names: () => boolean, name: Message): Promise<boolean> {
  if (names()) return true;
  await awaitCalm(ctx);
  if (!names()) await ctx.session.readPictures();
  if (!ctx.services.models) await ctx.deadline.waitFor(names);
  if (names()) return true;
  modelFor(ctx, "agent", message("target.unnamed", { name }));
  ctx.deadline.renew();
  return false;
}

export function commandIsLiteral(ctx: StepContext, command: Command): Promise<boolean> | boolean {
  const target = command.kind === "if" ? targetOf(command.command) : targetOf(command);
  const near = command.kind === "remember" ? command.near : undefined;
  if (near !== undefined)
    return namesSomething(
      ctx,
      () => anchorsFor(ctx.session.screen, near, () => true).length > 0,
      describeTarget({ text: near }),
    );
  return (
    !target ||
    namesSomething(ctx, () => locate(ctx.session.screen, target).kind === "one", describeTarget(target))
  );
}

export function checkIsLiteral(ctx: StepContext, check: Check): Promise<boolean> {
  const { session } = ctx;
  const names = (): boolean => {
    if (check.kind === "number")
      return (
        anchorsFor(session.screen, check.near, () => true).length > 0 ||
        judge(session.view, check).kind === "holds"
      );
    if (check.kind === "state" || check.kind === "value")
      return locate(session.screen, check.target).kind === "one";
    if (!isTextCheck(check)) return true;
    // "The error is not shown" must not pass merely because nothing says "The error".
    const screens = isAbsence(check) && session.before ? [session.screen, session.before] : [session.screen];
    return (
      screens.some((screen) => matchesOn(screen, check).length > 0) ||
      judge(session.view, { ...check, kind: "appears" }).kind === "holds"
    );
  };
  return namesSomething(
    ctx,
    names,
    describeTarget("target" in check ? check.target : { text: "near" in check ? check.near : "" }),
  );
}
