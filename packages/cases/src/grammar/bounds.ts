import { type Message, message } from "@tapproof/messages";
import { suiteLimits } from "../limits.ts";
import { flawInPattern } from "../values/pattern.ts";
import type { Check } from "./forms.ts";
import { flawInLook } from "./looks.ts";

/* Why a well-formed step asks for more than a run will do. */

const { maxTapWindowMs, maxWaitMs } = suiteLimits;

export function flawInWait(ms: number | undefined): Message | undefined {
  return ms !== undefined && ms > maxWaitMs
    ? message("step.waits-too-long", { minutes: maxWaitMs / 60_000 })
    : undefined;
}

export const isCount = (count: number, most: number): boolean =>
  Number.isInteger(count) && count >= 1 && count <= most;

export function flawInCheck(check: Check | undefined): Message | undefined {
  if (check?.kind === "watch") {
    if (check.steps !== undefined && check.steps !== "all" && !isCount(check.steps, suiteLimits.maxSteps))
      return message("step.looks-back-too-far", { most: suiteLimits.maxSteps });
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

export function flawInTapWindow(withinMs = 1): Message | undefined {
  return withinMs < 1 || withinMs > maxTapWindowMs
    ? message("step.bad-tap-time", { seconds: maxTapWindowMs / 1_000 })
    : undefined;
}
