import type { Command } from "@tapproof/cases";
import type { Target } from "@tapproof/results";
import { Stop } from "../core/stop.ts";
import { describeTarget, sentence } from "../locate/explain.ts";
import { locate } from "../locate/locate.ts";
import { quote } from "../locate/wording.ts";
import type { StepContext } from "../step/context.ts";
import { inSequence, onCondition, repeat } from "./control.ts";
import { performGesture } from "./gestures/perform.ts";
import { workPhone } from "./phone.ts";
import { scrollTo } from "./reach/scroll-to.ts";
import { actAnywhere, actOn, handleOf } from "./reach/targets.ts";
import { remember } from "./remember.ts";
import { select } from "./select.ts";

export interface CommandOptions {
  /** The next step checks this field's value, so the app may well refuse some of what is typed. */
  valueCheckedNext?: boolean;
}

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
  run: StepContext,
  target: Target,
  text: string,
  options: CommandOptions,
): Promise<void> {
  let password = false;
  const done = await actOn(run, target, (node) => {
    password = node.state.password === true;
    if (password)
      run.secrets.add(
        text,
        Object.keys(run.variables).find((name) => run.variables[name] === text),
      );
    return { kind: "type", node: handleOf(node), text };
  });
  if (done?.fieldHolds === undefined) return;
  const secret = password || run.secrets.mask(text) !== text;
  const holds =
    done.fieldHolds === "" ? "is empty" : secret ? "holds something else" : `holds ${quote(done.fieldHolds)}`;
  const words = `${sentence(describeTarget(target))} ${holds} after ${text === "" ? "clearing" : "typing"}.`;
  if (options.valueCheckedNext) run.note(words);
  else
    throw new Stop(
      "failed",
      `${words}\nIf the field should change what is typed, check its value in the next step.`,
    );
}

async function setChecked(run: StepContext, target: Target, checked: boolean): Promise<void> {
  let wasMixed = false;
  const tapIfDue = (): ReturnType<typeof actOn> =>
    actOn(run, target, (node) => {
      wasMixed = node.state.mixed === true;
      return node.state.checked === checked && !wasMixed ? undefined : { kind: "tap", node: handleOf(node) };
    });
  const done = await tapIfDue();
  // A box that is partly checked may go either way at its first tap.
  if (wasMixed) await tapIfDue();
  if (!done) return;
  // It may have gone from the list, or be under a dialog that asks first.
  const unchanged = (): boolean => {
    const match = run.seek?.(run.session.screen) ?? locate(run.session.screen, target);
    return match.kind === "one" && (match.node.state.checked === !checked || match.node.state.mixed === true);
  };
  while (unchanged()) {
    if (!(await run.session.awaitChange(run.deadline))) {
      throw new Stop(
        "failed",
        `${sentence(describeTarget(target))} is still ${checked ? "unchecked" : "checked"} after the tap.`,
      );
    }
  }
  const state = checked ? "checked" : "unchecked";
  run.held?.push({ check: { kind: "state", target, state }, timesActed: run.session.timesActed });
}

/** Carries out a literal step, its variables filled in. */
export async function carryOut(
  run: StepContext,
  command: Command,
  options: CommandOptions = {},
): Promise<unknown> {
  const { session, services } = run;
  const target = targetOf(command);
  switch (command.kind) {
    case "tap": {
      const { count, withinMs } = command;
      return actOn(run, command.target, (node) => ({ kind: "tap", node: handleOf(node), count, withinMs }));
    }
    case "doubleTap":
    case "longPress":
      return actOn(run, command.target, (node) => ({
        kind: command.kind as "doubleTap" | "longPress",
        node: handleOf(node),
      }));
    case "setChecked":
      return setChecked(run, target ?? command.target, command.checked);
    case "type":
      return typeInto(run, target ?? currentField(run), command.text, options);
    case "clear":
      return typeInto(run, target ?? command.target, "", options);
    case "select":
      return select(run, command);
    case "scrollTo":
      return scrollTo(run, command);
    case "swipe":
    case "scroll": {
      const { kind, direction } = command;
      if (target) return actOn(run, target, (node) => ({ kind, direction, node: handleOf(node) }));
      return actAnywhere(run, { kind, direction }, kind === "swipe");
    }
    case "gesture":
      return performGesture(
        run,
        command,
        command.targets.map((one) => ({ target: one })),
        carryOut,
      );
    case "key":
      return actAnywhere(run, command, command.key !== "tab");
    case "open":
    case "reload":
      return actAnywhere(run, command);
    case "wait": {
      const end = services.now() + command.ms;
      while (await session.awaitChange(end));
      for (const key of session.affirmed) session.waitedOn.add(key);
      return undefined;
    }
    case "remember":
    case "rememberCount":
    case "rememberValue":
      return remember(run, command);
    case "if":
      return onCondition(run, command, (inner, one) => carryOut(inner, one, options));
    case "repeat":
      return repeat(run, command, carryOut);
    case "sequence":
      return inSequence(run, command, carryOut);
    default:
      return workPhone(run, command);
  }
}
