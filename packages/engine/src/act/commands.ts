import type { Command } from "@tapproof/cases";
import type { Target } from "@tapproof/results";
import { Stop } from "../core/stop.ts";
import { describeTarget, sentence } from "../locate/explain.ts";
import { quote } from "../locate/wording.ts";
import type { StepContext } from "../step/context.ts";
import { inSequence, onCondition, repeat } from "./control.ts";
import { performGesture } from "./gestures/perform.ts";
import { workPhone } from "./phone.ts";
import { type CommandOptions, find } from "./reach/aim.ts";
import { scrollTo } from "./reach/scroll-to.ts";
import { actAnywhere, actOn, handleOf } from "./reach/targets.ts";
import { remember } from "./remember.ts";
import { select } from "./select.ts";

/** The target that a command must find on screen, with the kind of thing that it must be. */
export function targetOf(command: Command): Target | undefined {
  if (command.kind === "gesture") return command.targets[0];
  if (!("target" in command) || typeof command.target === "string" || !command.target) return undefined;
  const { kind, target } = command;
  const role =
    kind === "type" || kind === "clear" ? "textbox" : kind === "setChecked" ? "checkbox" : undefined;
  return { ...target, role: target.role ?? role };
}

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
  let password = false;
  const done = await actOn(
    ctx,
    target,
    (node) => {
      password = node.state.password === true;
      if (password)
        ctx.secrets.add(
          text,
          Object.keys(ctx.variables).find((name) => ctx.variables[name] === text),
        );
      return { kind: "type", node: handleOf(node), text };
    },
    options,
  );
  if (done?.fieldHolds === undefined) return;
  const secret = password || ctx.secrets.mask(text) !== text;
  const holds =
    done.fieldHolds === "" ? "is empty" : secret ? "holds something else" : `holds ${quote(done.fieldHolds)}`;
  const words = `${sentence(describeTarget(target))} ${holds} after ${text === "" ? "clearing" : "typing"}.`;
  if (options.valueCheckedNext) ctx.note(words);
  else
    throw new Stop(
      "failed",
      `${words}\nIf the field should change what is typed, check its value in the next step.`,
    );
}

async function setChecked(
  ctx: StepContext,
  target: Target,
  checked: boolean,
  options: CommandOptions,
): Promise<void> {
  let wasMixed = false;
  const tapIfDue = (): ReturnType<typeof actOn> =>
    actOn(
      ctx,
      target,
      (node) => {
        wasMixed = node.state.mixed === true;
        return node.state.checked === checked && !wasMixed
          ? undefined
          : { kind: "tap", node: handleOf(node) };
      },
      options,
    );
  const done = await tapIfDue();
  // A box that is partly checked may go either way at its first tap.
  if (wasMixed) await tapIfDue();
  if (!done) return;
  // It may have gone from the list, or be under a dialog that asks first.
  const unchanged = (): boolean => {
    const match = find(ctx.session.screen, { target, seek: options.seek });
    return match.kind === "one" && (match.node.state.checked === !checked || match.node.state.mixed === true);
  };
  if (!(await ctx.deadline.waitFor(() => !unchanged())))
    throw new Stop(
      "failed",
      `${sentence(describeTarget(target))} is still ${checked ? "unchecked" : "checked"} after the tap.`,
    );
  const state = checked ? "checked" : "unchecked";
  ctx.report.hold({ check: { kind: "state", target, state } }, ctx.session);
}

/** Carries out a literal step, its variables filled in. */
export async function carryOut(
  ctx: StepContext,
  command: Command,
  options: CommandOptions = {},
): Promise<unknown> {
  const target = targetOf(command);
  switch (command.kind) {
    case "tap": {
      const { count, withinMs } = command;
      return actOn(
        ctx,
        command.target,
        (node) => ({ kind: "tap", node: handleOf(node), count, withinMs }),
        options,
      );
    }
    case "doubleTap":
    case "longPress":
      return actOn(
        ctx,
        command.target,
        (node) => ({
          kind: command.kind as "doubleTap" | "longPress",
          node: handleOf(node),
        }),
        options,
      );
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
    case "swipe":
    case "scroll": {
      const { kind, direction } = command;
      if (target) return actOn(ctx, target, (node) => ({ kind, direction, node: handleOf(node) }), options);
      return actAnywhere(ctx, { kind, direction }, kind === "swipe" && !options.noEffectDue);
    }
    case "gesture":
      return performGesture(
        ctx,
        command,
        command.targets.map((one) => ({ target: one })),
        carryOut,
        options,
      );
    case "key":
      return actAnywhere(ctx, command, command.key !== "tab" && !options.noEffectDue);
    case "open":
    case "reload":
      return actAnywhere(ctx, command, !options.noEffectDue);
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
    case "sequence":
      return inSequence(ctx, command, carryOut);
    default:
      return workPhone(ctx, command, options);
  }
}
