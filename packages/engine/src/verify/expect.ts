import type { Check } from "@tapproof/cases";
import { lines, type Message, message } from "@tapproof/messages";
import { pendingOf, type Screen } from "@tapproof/protocol";
import { waitOr, waitOrStop } from "../core/deadline.ts";
import { Stop, stopFor } from "../core/stop.ts";
import { restsOnAbsence } from "../judge/canvas-checks.ts";
import { judge } from "../judge/checks.ts";
import type { Holding } from "../judge/finding.ts";
import { isAbsence } from "../judge/text-checks.ts";
import { wasRead } from "../locate/canvas/doubt.ts";
import { picturesOn } from "../locate/canvas/pictures.ts";
import { isOpaque } from "../locate/explain.ts";
import { isLoading, loadingSigns } from "../locate/loading.ts";
import type { DeviceSession } from "../screen/device-session.ts";
import type { StepContext } from "../step/context.ts";

export interface Proof {
  evidence: Message;
  heldBefore?: boolean;
}

/** Long enough for any toast to go, and for a device to give up on work under way. */
export const longestWorkMs = 11_000;
const longestWriteMs = 10_000;
/** A device reports no change when a request ends that it has given up on, so that is polled. */
const lookAgainMs = 250;
const loopTurnMs = 1_200;

interface Wait {
  what: Message;
  until: number;
}
/** A screen that has not held still by now never will, and is judged as it is. */
const restlessMs = 3_000;

/** What the app must be given time for before a screen can be judged, and until when at most. */
function stillToCome(ctx: StepContext, provesNothingYet: boolean, watchWindow = false): Wait | undefined {
  const { session, deadline, services } = ctx;
  const { settled, reacted, elapsedMs, work } = session.latest;
  const pending = pendingOf(session.latest);
  if (pending) return { what: pending, until: deadline.at };
  if (!settled && elapsedMs < restlessMs)
    return { what: message("wait.stillness"), until: services.now() + 100 };
  if (!provesNothingYet || !session.before) return undefined;
  if (loadingSigns(session.screen).length > loadingSigns(session.before).length)
    return { what: message("wait.loading"), until: deadline.at };
  const windowMs = services.settings.reactionWindowMs - elapsedMs;
  // A device that follows the app's work knows whether any reaction can come.
  const leftMs = watchWindow || !work ? windowMs : Math.min(windowMs, session.timersEndInMs ?? 0);
  return (!reacted || watchWindow) && leftMs > 0
    ? { what: message("wait.reaction"), until: services.now() + leftMs }
    : undefined;
}

/** A step with a long timeout of its own gives a write that long too. */
function slowWrite({ session, deadline }: StepContext): Wait | undefined {
  const open = session.latest.work?.unanswered;
  if (!open?.write || deadline.timeoutMs <= longestWriteMs || deadline.passed) return undefined;
  return { what: message("wait.answer", { endpoint: open.endpoint }), until: deadline.after(lookAgainMs) };
}

/** Once a later step has acted, what a loop draws may be that step's doing, so its next turns are seen first. */
function loopInMotion({ session, services }: StepContext, check: Check, heldSince: number): Wait | undefined {
  const goesOn = session.latest.work?.dueAtMs.length && services.now() < heldSince + loopTurnMs;
  if (!goesOn || !session.passes.cameInLoop(check)) return undefined;
  return { what: message("wait.stillness"), until: services.now() + lookAgainMs };
}

/** Throws if a write has long had no answer: no pass is final while the server may yet refuse it. */
export function checkWrites({ latest: { work } }: DeviceSession): void {
  const open = work?.unanswered;
  if (open?.write && open.ageMs >= longestWriteMs)
    throw Stop.error("app.write-unanswered", {
      endpoint: open.endpoint,
      seconds: Math.floor(open.ageMs / 1000),
    });
}

/** Turns a timeout's failure into an error if a request is still open, since its answer may hold what was missed. */
export function timedOut({ session, deadline }: StepContext, stop: Stop): Stop {
  const open = session.latest.work?.unanswered;
  if (!open || deadline.isStepsOwn || stop.status !== "failed") return stop;
  return new Stop("error", lines(message("app.still-waiting", { endpoint: open.endpoint }), stop.reason));
}

/** Waits until the app has nothing under way and nothing is loading, or the step's time is up. */
export function awaitCalm(ctx: StepContext): Promise<void> {
  const { session, deadline } = ctx;
  const workEnds = deadline.after(longestWorkMs);
  return deadline.retry<undefined>(async () => {
    await ctx.clearInterrupts();
    const blank = isLoading(session.screen) && (!session.before || loadingSigns(session.screen).length === 0);
    const wait =
      stillToCome(ctx, true) ??
      (blank || (!session.calm && session.latest.settled) ? { until: deadline.at } : undefined);
    if (!wait) return undefined;
    const until = session.latest.pending
      ? Math.max(deadline.at, workEnds)
      : Math.min(wait.until, deadline.at);
    return waitOr(() => undefined, { until });
  });
}

function conclude(ctx: StepContext, check: Check, finding: Holding, heldBefore: boolean): Proof {
  const { session } = ctx;
  const isCapped = check.kind === "count" && !check.comparison.startsWith(">");
  if ((isAbsence(check) || isCapped) && session.incidents.outage)
    throw Stop.error("app.absence-in-outage", { outage: session.incidents.outage });
  const open = session.latest.work?.unanswered;
  if (open && open.ageMs >= longestWriteMs)
    ctx.note(message("note.request-open", { endpoint: open.endpoint }));
  if (!isAbsence(check) && "target" in check) session.affirm(check.target.text);
  return { evidence: finding.evidence, ...(heldBefore && { heldBefore }) };
}

/** Has the canvases read if the tree alone does not settle a check. Answers whether there is now more to go by. */
export async function readPicturesFor({ session }: StepContext, check: Check): Promise<boolean> {
  if (session.latest.pending !== undefined || picturesOn(session.screen).length === 0) return false;
  const holds = judge(session.view, check, session.before).kind === "holds";
  return (!holds || restsOnAbsence(check)) && session.readPictures();
}

/** No change is to come that could make an unclear check clear. */
function staysUnclear({ calm, screen }: DeviceSession): boolean {
  return calm && !isLoading(screen) && !isOpaque(screen) && !wasRead(screen);
}

/** Judges a literal check on the settled screen, and again on each change until the step's time is up. */
export async function expectCheck(
  ctx: StepContext,
  check: Check,
  beforeLook: () => Promise<unknown> = ctx.clearInterrupts,
): Promise<Proof> {
  const { session, services } = ctx;
  let { before } = session;
  if (check.kind === "appearsAnew" && !before) throw Stop.error("check.new-before-action");
  let held = heldOn(before, check);
  const workEnds = services.now() + longestWorkMs;
  let heldSince: number | undefined;
  return ctx.deadline.retry(async () => {
    await beforeLook();
    if (await readPicturesFor(ctx, check)) [before, held] = [session.before, heldOn(session.before, check)];
    const now = judge(session.view, check, before);
    const finding = (now.kind === "fails" && session.passes.lapsed(check, session.moment)) || now;
    if (finding.kind !== "holds") {
      heldSince = undefined;
      if (finding.kind === "fails" ? finding.final : staysUnclear(session)) throw stopFor(finding);
      const until =
        finding.kind === "fails" && finding.staleToast ? Math.max(ctx.deadline.at, workEnds) : undefined;
      return waitOrStop(() => timedOut(ctx, stopFor(finding)), { until });
    }
    heldSince ??= services.now();
    if (finding.final && check.kind !== "shown") return conclude(ctx, check, finding, false);
    const { pending } = session.latest;
    const wait =
      (finding.final && !pending ? undefined : stillToCome(ctx, held, check.kind === "neverAppears")) ??
      slowWrite(ctx) ??
      (finding.final ? undefined : loopInMotion(ctx, check, heldSince));
    if (!wait) {
      checkWrites(session);
      return conclude(ctx, check, finding, held && !finding.final);
    }
    const unfinished = (): Proof => {
      checkWrites(session);
      ctx.note(message("note.app-unfinished", { seconds: Math.round(session.latest.elapsedMs / 1000) }));
      return conclude(ctx, check, finding, held);
    };
    // However short the timeout, work that has its own cap is seen to its end.
    return waitOr(unfinished, {
      what: wait.what,
      until: pending ? Math.max(wait.until, workEnds) : wait.until,
    });
  });
}

export function heldOn(screen: Screen | undefined, check: Check): boolean {
  return (
    screen !== undefined &&
    check.kind !== "appearsAnew" &&
    judge({ screen, transients: [] }, check).kind === "holds"
  );
}
