import type { GestureForm } from "@tapproof/results";
import { suiteLimits } from "../limits.ts";
import { flawInPattern } from "../values/pattern.ts";
import type { Check, Command } from "./forms.ts";
import { flawInLook } from "./looks.ts";
import { commandsIn } from "./parts.ts";

/* Why a well-formed step asks for more than a run will do. */

const { maxTaps, maxTapWindowMs, maxWaitMs, maxRepeats } = suiteLimits;

export function flawInWait(ms: number | undefined): string | undefined {
  return ms !== undefined && ms > maxWaitMs
    ? `A step may wait for at most ${maxWaitMs / 60_000} minutes.`
    : undefined;
}

const isCount = (count: number, most: number): boolean =>
  Number.isInteger(count) && count >= 1 && count <= most;

export function flawInCheck(check: Check | undefined): string | undefined {
  if (check?.kind === "watch") {
    if (check.steps !== undefined && check.steps !== "all" && !isCount(check.steps, suiteLimits.maxSteps))
      return `A check may look back over a whole number of steps, from 1 to ${suiteLimits.maxSteps}.`;
    return flawInWait(check.ms) ?? flawInCheck(check.check) ?? flawInCheck(check.until);
  }
  if (check?.kind === "looks")
    return (
      flawInLook(check) ??
      check.masks.map((mask) => flawInCheck("check" in mask ? mask.check : undefined)).find(Boolean)
    );
  if (check?.kind === "count") return flawInCheck(check.check);
  if (!check || !("matching" in check) || !check.matching) return undefined;
  return flawInPattern("value" in check ? check.value : (check.target.text ?? ""));
}

function flawInGesture(form: GestureForm): string | undefined {
  if (form.how === "taps") return flawInTapWindow(form.withinMs);
  if (form.how === "pinch" && Math.max(form.scale, 1 / form.scale) > 5)
    return "One pinch may zoom by at most 5 times. Repeat the step for more.";
  if (form.how === "twist" && !isCount(Math.abs(form.degrees), 360))
    return "Two fingers may rotate by 1 to 360 degrees.";
  if (form.how === "drag" && (form.holdMs ?? 0) > 20_000) return "A drag may be held for at most 20 seconds.";
  return form.how === "drag" && (form.share ?? 0) > 1
    ? "A drag may go at most 100% of the screen."
    : undefined;
}

function flawInTapWindow(withinMs = 1): string | undefined {
  return withinMs < 1 || withinMs > maxTapWindowMs
    ? `The time for a run of taps must be above zero and at most ${maxTapWindowMs / 1_000} seconds.`
    : undefined;
}

function flawInOne(command: Command): string | undefined {
  switch (command.kind) {
    case "wait":
    case "background":
      return flawInWait(command.ms);
    case "if":
      return flawInWait(command.withinMs) ?? flawInCheck(command.condition);
    case "rememberCount":
      return flawInCheck(command.check);
    case "repeat":
      return isCount(command.times, maxRepeats)
        ? flawInCheck(command.until)
        : `A step may repeat a whole number of times, from 1 to ${maxRepeats}.`;
    case "location":
      return Math.abs(Number(command.latitude)) > 90 || Math.abs(Number(command.longitude)) > 180
        ? "A location is a latitude from -90 to 90, and then a longitude from -180 to 180."
        : undefined;
    case "tap": {
      const { count = 1, withinMs } = command;
      if (!isCount(count, maxTaps)) return `A step may tap a whole number of times, from 1 to ${maxTaps}.`;
      return flawInTapWindow(withinMs);
    }
    case "gesture":
      return flawInGesture(command);
    default:
      return undefined;
  }
}

export function flawInCommand(command: Command): string | undefined {
  return commandsIn(command).map(flawInOne).find(Boolean);
}
