import type { HttpRequest } from "@tapproof/cases";
import { type Message, message } from "@tapproof/messages";
import { Deadline, waitOr } from "../core/deadline.ts";
import { Stop } from "../core/stop.ts";
import type { StepContext } from "../step/context.ts";
import type { Proof } from "../verify/expect.ts";
import { outgoing } from "./fill.ts";
import { type Judged, judgeAnswer } from "./judge-answer.ts";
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
  if (!http) throw Stop.error("backend.not-available");
  const filled = outgoing(request, variables, app);
  let tries = 0;
  // A back end tells of no change, so it is asked again after a pause.
  const awaitChange = async (until: number): Promise<boolean> => {
    if (!request.polls || now() >= until) return false;
    await pause(Math.min(firstPauseMs * tries, longestPauseMs, until - now()), signal);
    return true;
  };
  const deadline = new Deadline({ now, awaitChange }, request.withinMs ?? settings.timeoutMs);
  const limitMs = request.withinMs ?? Math.max(settings.timeoutMs, leastRequestMs);
  const follows = Math.floor((request.status ?? 0) / 100) !== 3;
  const last = await deadline.retry<Judged | { kind: "none"; reason: Message }>(async () => {
    tries++;
    signal.throwIfAborted();
    const judged = await send(http, filled, { follows, limitMs, signal }).then(
      (answer) => judgeAnswer(request, answer, variables, secrets),
      (error: unknown) => {
        if (!(error instanceof NoAnswer)) throw error;
        return { kind: "none" as const, reason: error.reason };
      },
    );
    return judged.kind === "right" ? judged : waitOr(() => judged);
  });
  if (tries > 1) note(message("note.polled", { tries }));
  if (last.kind !== "right") throw new Stop(last.kind === "wrong" ? "failed" : "error", last.reason);
  Object.assign(variables, last.saved);
  return { evidence: last.evidence };
}
