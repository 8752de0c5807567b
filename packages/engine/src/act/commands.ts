import { type Command, targetOf, verbOf } from "@tapproof/cases";
import { excerpt, lines, message } from "@tapproof/messages";
import type { Action, ScreenNode } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { Stop } from "../core/stop.ts";
import { describeTarget } from "../locate/explain.ts";
import type { StepContext } from "../step/context.ts";
import { inSequence, onCondition, repeat } from "./control.ts";
import { deviceAction } from "./device-action.ts";
import { performGesture } from "./gestures/perform.ts";
import { answerPermission, leaveAndReturn, setLocation, upload } from "./phone.ts";
import { type CommandOptions, nodeFor } from "./reach/aim.ts";
import { scrollTo } from "./reach/scroll-to.ts";
import { actAnywhere, actOn, handleOf, tapOn } from "./reach/targets.ts";
import { remember } from "./remember.ts";
import { select } from "./select.ts";

/** The field that has the focus, or else the only one. */
function currentField({ session }: StepContext): Target {
  const fields = session.screen.nodes.filter(
    ({ role, visibility }) => role === "textbox" && visibility !== "covered",
  );
  const index = fields.findIndex(({ state }) => state.focused);
  return { role: "textbox", ordinal: index < 0 ? undefined : index + 1 };
}

async function typeInto(
  ctx: StepContext,
  target: Target,
  text: string,
  options: CommandOptions,
): Promise<void> {
  const { variables } = ctx;
  let password = false;
  const typing = (node: ScreenNode): Action => {
    password = node.state.password === true;
    if (password)
      ctx.secrets.add(
        text,
        Object.keys(variables).find((name) => variables[name] === text),
      );
    return { kind: "type", node: handleOf(node), text };
  };
  const done = await actOn(ctx, target, typing, options);
  if (done?.fieldHolds === undefined) return;
  const secret = password || ctx.secrets.mask(text) !== text;
  const holds = secret && done.fieldHolds !== "" ? undefined : excerpt(done.fieldHolds);
  const words = message("action.typed-differs", {
    name: describeTarget(target),
    holds,
    cleared: text === "",
  });
  if (options.valueCheckedNext) ctx.note(words);
  else throw new Stop("failed", lines(words, message("hint.check-value")));
}

async function setChecked(
  ctx: StepContext,
  target: Target,
  checked: boolean,
  options: CommandOptions,
): Promise<void> {
  let wasMixed = false;
  const tapIfDue = (node: ScreenNode): Action | undefined => {
    wasMixed = node.state.mixed === true;
    return node.state.checked === checked && !wasMixed ? undefined : tapOn(node);
  };
  const done = await actOn(ctx, target, tapIfDue, options);
  // A box that is partly checked may go either way at its first tap.
  if (wasMixed) await actOn(ctx, target, tapIfDue, options);
  if (!done) return;
  // It may have gone from the list, or be under a dialog that asks first.
  const unchanged = (): boolean => {
    const state = nodeFor(ctx.session.screen, { target, seek: options.seek })?.state;
    return state?.checked === !checked || state?.mixed === true;
  };
  if (!(await ctx.deadline.waitFor(() => !unchanged())))
    throw Stop.failed("action.not-toggled", { name: describeTarget(target), checked: !checked });
  const state = checked ? "checked" : "unchecked";
  ctx.report.hold({ check: { kind: "state", target, state } }, ctx.session);
}

/** Carries out a literal step, its variables filled in. */
export async function carryOut(
  ctx: StepContext,
  command: Command,
  options: CommandOptions = {},
): Promise<unknown> {
  if ("commands" in command) return inSequence(ctx, command.commands, carryOut);
  if ("targets" in command) {
    const aims = command.targets.map((target) => ({ target }));
    return performGesture(ctx, command, aims, carryOut, options);
  }
  const target = targetOf(command);
  switch (command.kind) {
    case "setChecked":
      return setChecked(ctx, target ?? command.target, command.checked, options);
    case "type":
      return typeInto(ctx, target ?? currentField(ctx), command.text, options);
    case "clear":
      return typeInto(ctx, target ?? command.target, "", options);
    case "select":
      return select(ctx, command, options);
    case "scrollTo":
      return scrollTo(ctx, command);
    case "wait":
      await ctx.deadline.watchFor(command.ms);
      return ctx.session.noteWaited();
    case "remember":
    case "rememberCount":
    case "rememberValue":
      return remember(ctx, command);
    case "if":
      return onCondition(ctx, command, carryOut);
    case "repeat":
      return repeat(ctx, command, carryOut);
    case "background":
      return leaveAndReturn(ctx, command.ms);
    case "permission":
      return answerPermission(ctx, command.allow);
    case "upload":
      return upload(ctx, command, options);
    case "location":
      return setLocation(ctx, command);
    default: {
      if (target) return actOn(ctx, target, (node) => deviceAction(command, node), options);
      const isQuiet = options.noEffectDue || verbOf(command).quiet?.(command);
      return actAnywhere(ctx, deviceAction(command), !isQuiet);
    }
  }
}
