import { message } from "@tapproof/messages";
import { incidentOf, type Observation } from "@tapproof/protocol";
import { showsSurface } from "../settling/surface.ts";
import type { Session } from "./session.ts";

/** How long the screen must hold still. */
const quietMs = 30;
/** Settling gives up on a screen that keeps changing after this long. */
const capMs = 3_000;
/** A picture of a screen that then changes is wasted, and holds the next one up. */
const mostEarlyShots = 2;
const pageLoadMs = 30_000;
/** A few changes, such as a rule added to a style sheet, raise no event. */
const lookAgainMs = 1_000;
/** The end of a scroll raises no event either. */
const whileMovingMs = 250;

/** When to look again, if the screen cannot yet be called still. */
function busyUntil(session: Session, now: number): number | undefined {
  const { tracker, work, tab } = session;
  const until = work.immediate(now);
  if (until) return until;
  const quietAt = Math.max(tracker.settlesAt(0, quietMs), work.endedAt + quietMs);
  if (now < quietAt) return quietAt;
  return tab.report?.moving && now < tracker.changedAt + 1_000 ? now + whileMovingMs : undefined;
}

export async function flush(session: Session, signal: AbortSignal): Promise<void> {
  if (!session.frozen) await session.during(session.tab.frames.flush(), signal);
}

async function awaitDocument(session: Session, signal: AbortSignal): Promise<void> {
  const deadline = Date.now() + pageLoadMs;
  while ((session.tab.loading || session.opening > 0) && !session.frozen) {
    if (Date.now() >= deadline) {
      session.incident(
        incidentOf("network", message("incident.page-not-loaded", { seconds: pageLoadMs / 1000 })),
      );
      await session.tab.cdp.send("Page.stopLoading");
      return;
    }
    await session.wakeup.wait(deadline - Date.now(), signal);
  }
}

/** Whether frame B can be taken now: only the quiet time is left, and the page would report any change during it. */
function canShootEarly(session: Session): boolean {
  const { tab } = session;
  return (
    !session.work.immediate(Date.now()) &&
    !tab.loading &&
    tab.report?.moving === false &&
    tab.frames.all.length === 1 &&
    !showsSurface(session.tracker.screen)
  );
}

/** Answers whether the screen came to hold still. */
async function awaitStillness(session: Session, signal: AbortSignal): Promise<boolean> {
  const { tracker, wakeup, camera } = session;
  let cap = Date.now() + capMs;
  let settled = session.frozen;
  // The revision of a frame that was taken while the quiet passes, for as long as nothing has come between.
  let shot: number | undefined;
  let shotsLeft = mostEarlyShots;
  for (let loads = 0; !settled && Date.now() < cap; settled ||= session.frozen) {
    if (session.tab.loading || session.opening > 0) {
      await awaitDocument(session, signal);
      // A page that keeps loading itself anew must not keep us here.
      if (++loads < 10) cap = Date.now() + capMs;
    }
    if (!canShootEarly(session)) shot = undefined;
    else if (shot !== tracker.revision && !camera.hasB(tracker.revision) && shotsLeft > 0) {
      await session.during(session.tab.call("expose"), signal);
      if (!canShootEarly(session)) continue;
      shotsLeft--;
      shot = tracker.revision;
      camera.takeEarly(shot);
    }
    const until = busyUntil(session, Date.now());
    if (until === undefined) {
      await flush(session, signal);
      settled = !session.tab.loading && session.opening === 0 && busyUntil(session, Date.now()) === undefined;
      if (settled && shot !== undefined) camera.keepEarly(tracker.revision);
      shot = undefined;
    } else await wakeup.wait(Math.min(until, cap) - Date.now(), signal);
  }
  if (!settled) await flush(session, signal);
  return settled;
}

/** Waits while the condition holds, and answers whether it had to wait at all. */
async function waitWhile(
  session: Session,
  waiting: () => boolean,
  deadline: () => number,
  signal: AbortSignal,
): Promise<boolean> {
  let lookAt: number | undefined;
  while (waiting() && (!session.tab.loading || session.frozen) && Date.now() < deadline()) {
    lookAt ??= Date.now() + lookAgainMs;
    await session.wakeup.wait(Math.min(lookAt, deadline()) - Date.now(), signal);
    if (Date.now() < lookAt) continue;
    await flush(session, signal);
    lookAt = Date.now() + lookAgainMs;
  }
  return lookAt !== undefined;
}

export interface Reaction {
  /** How long a first reaction is waited for. */
  by: number;
  /** All work that the action can start is followed, so a reaction is waited for only while some is under way. */
  followed: boolean;
}

export async function settle(
  session: Session,
  signal: AbortSignal,
  reaction?: Reaction,
): Promise<Observation> {
  const { tracker, work } = session;
  const { by = 0, followed = false } = reaction ?? {};
  const mayReact = (): boolean =>
    !tracker.reacted && !session.frozen && (!followed || work.mayActBy(by, Date.now()));
  // Only once a page is still has it surely reported all the work that it has started.
  const settled = await awaitStillness(session, signal);
  const waited = await waitWhile(session, mayReact, () => by, signal);
  return session.observation(waited ? await awaitStillness(session, signal) : settled);
}

export async function awaitChange(
  session: Session,
  revision: number,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<Observation> {
  const { tracker, work, toldPending } = session;
  const end = Date.now() + timeoutMs;
  const deadline = (): number => (toldPending ? Math.min(end, work.pending(Date.now())?.until ?? 0) : end);
  await waitWhile(session, () => tracker.revision === revision, deadline, signal);
  return settle(session, signal);
}

export async function lookNow(session: Session, signal: AbortSignal): Promise<Observation> {
  await flush(session, signal);
  session.camera.forgetB();
  return session.observation(busyUntil(session, Date.now()) === undefined);
}
