import type { HttpRequest } from "@tapproof/cases";
import { Stop } from "../core/stop.ts";
import type { StepContext } from "../step/context.ts";
import type { Proof } from "../verify/expect.ts";
import { outgoing } from "./fill.ts";
import { judgeAnswer } from "./judge-answer.ts";
import { NoAnswer, send } from "./send.ts";

/** A short `--timeout` is meant for the screen, and must not cut a slow back end off. */
const leastRequestMs = 10_000;
const [firstPauseMs, longestPauseMs] = [100, 1_000];

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener("abort", end);
  });
}

/** Sends the request once, or until its answer is right if the step says so. It throws unless the step passes. */
export async function requestStep(
  { services, variables, secrets, note }: Pick<StepContext, "services" | "variables" | "secrets" | "note">,
  request: HttpRequest,
  app: string,
): Promise<Proof> {
  const { http, now, settings, signal } = services;
  if (!http) throw new Stop("error", "HTTP steps cannot be carried out here. Run the case from its suite.");
  const filled = outgoing(request, variables, app);
  const deadline = now() + (request.withinMs ?? settings.timeoutMs);
  const limitMs = request.withinMs ?? Math.max(settings.timeoutMs, leastRequestMs);
  const follows = Math.floor((request.status ?? 0) / 100) !== 3;
  for (let tries = 1; ; tries++) {
    signal.throwIfAborted();
    const judged = await send(http, filled, { follows, limitMs, signal }).then(
      (answer) => judgeAnswer(request, answer, variables, secrets),
      (error: unknown) => {
        if (!(error instanceof NoAnswer)) throw error;
        return { kind: "none" as const, reason: error.message };
      },
    );
    if (judged.kind === "right" || !request.polls || now() >= deadline) {
      if (tries > 1) note(`Asked ${tries} times.`);
      if (judged.kind !== "right")
        throw new Stop(judged.kind === "wrong" ? "failed" : "error", judged.reason);
      Object.assign(variables, judged.saved);
      return { evidence: judged.evidence };
    }
    await pause(Math.min(firstPauseMs * tries, longestPauseMs, deadline - now()), signal);
  }
}
