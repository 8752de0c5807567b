import type { Check } from "@tapproof/cases";
import { type Screen, textKey } from "@tapproof/protocol";
import { wasRead } from "../drawn/doubt.ts";
import { restsOnAbsence } from "../drawn/judge-drawn.ts";
import { picturesOn } from "../drawn/pictures.ts";
import { isOpaque } from "../locate/explain.ts";
import type { Pilot } from "../run/pilot.ts";
import type { StepRun } from "../run/step-run.ts";
import { Stop, stopFor } from "../run/stop.ts";
import { judge } from "./checks.ts";
import type { Finding } from "./finding.ts";
import { isLoading, loadingSigns } from "./loading.ts";
import { isAbsence } from "./text-checks.ts";

export interface Proof {
  evidence: string;
  heldBefore?: boolean;
}

/** Long enough for any toast to go, and for a device to give up on work under way. */
export const graceMs = 11_000;
const longestWriteMs = 10_000;
/** The end of a request that is no longer waited for wakes nobody. */
const lookAgainMs = 250;
const loopTurnMs = 1_200;

interface Wait {
  what: string;
  until: number;
}
/** A screen that has not held still by now never will, and is judged as it is. */
const restlessMs = 3_000;

/** What the app must be given time for before a screen can be judged, and until when at most. */
function stillToCome(run: StepRun, provesNothingYet: boolean, watchWindow = false): Wait | undefined {
  const { pilot, deadline, services } = run;
  const { pending, settled, reacted, elapsedMs, work } = pilot.latest;
  if (pending) return { what: pending, until: deadline };
  if (!settled && elapsedMs < restlessMs)
    return { what: "the screen to hold still", until: services.now() + 100 };
  if (!provesNothingYet || !pilot.before) return undefined;
  if (loadingSigns(pilot.screen).length > loadingSigns(pilot.before).length)
    return { what: "loading to end", until: deadline };
  const windowMs = services.settings.reactionWindowMs - elapsedMs;
  // A device that follows the app's work knows whether any reaction can come.
  const leftMs = watchWindow || !work ? windowMs : Math.min(windowMs, pilot.timersEndInMs ?? 0);
  return (!reacted || watchWindow) && leftMs > 0
    ? { what: "a reaction", until: services.now() + leftMs }
    : undefined;
}

/** A step with a long timeout of its own gives a write that long too. */
function slowWrite({ pilot, services, deadline }: StepRun): Wait | undefined {
  const open = pilot.latest.work?.unanswered;
  if (!open?.write || services.settings.timeoutMs <= longestWriteMs || services.now() >= deadline)
    return undefined;
  return { what: `the answer to ${open.endpoint}`, until: services.now() + lookAgainMs };
}

/** Once a later step has acted, what a loop draws may be that step's doing, so its next turns are seen first. */
function loopInMotion({ pilot, services }: StepRun, check: Check, heldSince: number): Wait | undefined {
  const goesOn = pilot.latest.work?.dueAtMs.length && services.now() < heldSince + loopTurnMs;
  if (!goesOn || !pilot.passes.cameInLoop(check)) return undefined;
  return { what: "the screen to hold still", until: services.now() + lookAgainMs };
}

/** Nothing stands while the server may yet refuse what an action sent it. */
export function checkWrites({ latest: { work } }: Pilot): void {
  const open = work?.unanswered;
  if (open?.write && open.ageMs >= longestWriteMs)
    throw new Stop(
      "error",
      `${open.endpoint} had no answer after ${Math.floor(open.ageMs / 1000)} s, and the server may yet refuse it.`,
    );
}

/** What did not come in time may be in an answer that is still on its way. */
export function timedOut({ pilot, timed }: StepRun, stop: Stop): Stop {
  const open = pilot.latest.work?.unanswered;
  if (!open || timed || stop.status !== "failed") return stop;
  return new Stop("error", `The app was still waiting for ${open.endpoint}.\n${stop.message}`);
}

/** Waits until the app has nothing under way and nothing is loading, or the step's time is up. */
export async function awaitCalm(run: StepRun): Promise<void> {
  const { pilot, services } = run;
  const graceEnds = services.now() + graceMs;
  for (;;) {
    await run.clearInterrupts();
    const blank = isLoading(pilot.screen) && (!pilot.before || loadingSigns(pilot.screen).length === 0);
    const wait =
      stillToCome(run, true) ??
      (blank || (!pilot.calm && pilot.latest.settled) ? { until: run.deadline } : undefined);
    if (!wait) return;
    const until = pilot.latest.pending
      ? Math.max(run.deadline, graceEnds)
      : Math.min(wait.until, run.deadline);
    if (!(await pilot.awaitChange(until))) return;
  }
}

function conclude(
  run: StepRun,
  check: Check,
  finding: Extract<Finding, { kind: "holds" }>,
  heldBefore: boolean,
): Proof {
  const { pilot } = run;
  const isCapped = check.kind === "count" && !check.comparison.startsWith(">");
  if ((isAbsence(check) || isCapped) && pilot.outage)
    throw new Stop("error", `Absence cannot be judged: ${pilot.outage}.`);
  const open = pilot.latest.work?.unanswered;
  if (open && open.ageMs >= longestWriteMs) run.note(`${open.endpoint} was still open.`);
  if (!isAbsence(check) && "target" in check) pilot.affirmed.add(textKey(check.target.text ?? ""));
  return { evidence: finding.evidence, ...(heldBefore && { heldBefore }) };
}

/** Has the canvases read if the tree alone does not settle a check. Answers whether there is now more to go by. */
export async function readPicturesFor({ pilot }: StepRun, check: Check): Promise<boolean> {
  if (pilot.latest.pending !== undefined || picturesOn(pilot.screen).length === 0) return false;
  const holds = judge(pilot.view, check, pilot.before).kind === "holds";
  return (!holds || restsOnAbsence(check)) && pilot.readPictures();
}

/** Judges a literal check on the settled screen, and again on each change until the step's time is up. */
export async function expectCheck(run: StepRun, check: Check): Promise<Proof> {
  const { pilot, services } = run;
  let { before } = pilot;
  if (check.kind === "appearsAnew" && !before)
    throw new Stop(
      "error",
      'No action has come yet, so a new text cannot be told from an old one. Check that it "is shown".',
    );
  const heldOn = (screen: Screen | undefined): boolean =>
    screen !== undefined &&
    check.kind !== "appearsAnew" &&
    judge({ screen, transients: [] }, check).kind === "holds";
  let held = heldOn(before);
  const graceEnds = services.now() + graceMs;
  let heldSince: number | undefined;
  let waitedFor: string | undefined;
  for (;;) {
    await run.clearInterrupts();
    if (await readPicturesFor(run, check)) [before, held] = [pilot.before, heldOn(pilot.before)];
    const now = judge(pilot.view, check, before);
    const finding = (now.kind === "fails" && pilot.passes.lapsed(check, pilot.moment)) || now;
    let until = run.deadline;
    if (finding.kind !== "holds") heldSince = undefined;
    if (finding.kind === "holds") {
      heldSince ??= services.now();
      if (finding.final && check.kind !== "shown") return conclude(run, check, finding, false);
      const { pending } = pilot.latest;
      const wait =
        (finding.final && !pending ? undefined : stillToCome(run, held, check.kind === "neverAppears")) ??
        slowWrite(run) ??
        (finding.final ? undefined : loopInMotion(run, check, heldSince));
      if (!wait) {
        checkWrites(pilot);
        return conclude(run, check, finding, held && !finding.final);
      }
      if (wait.what !== waitedFor) run.note(`Waited for ${wait.what}.`);
      waitedFor = wait.what;
      // However short the timeout, work that has its own cap is seen to its end.
      until = pending ? Math.max(wait.until, graceEnds) : wait.until;
      if (services.now() >= until) {
        checkWrites(pilot);
        run.note(`The app had not finished after ${Math.round(pilot.latest.elapsedMs / 1000)} s.`);
        return conclude(run, check, finding, held);
      }
    } else if (finding.kind === "fails") {
      if (finding.final) throw stopFor(finding);
      if (finding.staleToast) until = Math.max(until, graceEnds);
    } else if (pilot.calm && !isLoading(pilot.screen) && !isOpaque(pilot.screen) && !wasRead(pilot.screen))
      throw stopFor(finding);
    if (!(await pilot.awaitChange(until)) && finding.kind !== "holds") throw timedOut(run, stopFor(finding));
  }
}
