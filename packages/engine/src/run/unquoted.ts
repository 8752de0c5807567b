import type { Check, Command } from "@tapproof/cases";
import { targetOf } from "@tapproof/cases";
import { message } from "@tapproof/messages";
import type { Target } from "@tapproof/results";
import { modelFor } from "../ai/ask/ask.ts";
import { judge } from "../judge/checks.ts";
import { isAbsence, isTextCheck, matchesOn } from "../judge/text-checks.ts";
import { describeTarget } from "../locate/explain.ts";
import { anchorsFor, locate } from "../locate/locate.ts";
import type { StepContext } from "../step/context.ts";
import { awaitCalm } from "../verify/expect.ts";

/** Words without quotes are literal only if they name a thing on screen. Else the step goes to the model. */
async function namesSomething(ctx: StepContext, target: Target, names: () => boolean): Promise<boolean> {
  if (names()) return true;
  await awaitCalm(ctx);
  if (!names()) await ctx.session.readPictures();
  if (!ctx.services.models) await ctx.deadline.waitFor(names);
  if (names()) return true;
  modelFor(ctx, "agent", message("target.unnamed", { name: describeTarget(target) }));
  ctx.deadline.renew();
  return false;
}

export function commandIsLiteral(ctx: StepContext, command: Command): Promise<boolean> | boolean {
  const target = command.kind === "if" ? targetOf(command.command) : targetOf(command);
  const near = command.kind === "remember" ? command.near : undefined;
  if (near !== undefined)
    return namesSomething(ctx, { text: near }, () => anchorsFor(ctx.session.screen, near).length > 0);
  return !target || namesSomething(ctx, target, () => locate(ctx.session.screen, target).kind === "one");
}

export function checkIsLiteral(ctx: StepContext, check: Check): Promise<boolean> {
  const { session } = ctx;
  const names = (): boolean => {
    if (check.kind === "number")
      return anchorsFor(session.screen, check.near).length > 0 || judge(session.view, check).kind === "holds";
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
    "target" in check ? check.target : { text: "near" in check ? check.near : "" },
    names,
  );
}
