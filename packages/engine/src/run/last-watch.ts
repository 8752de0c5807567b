import { Deadline, waitOr } from "../core/deadline.ts";
import { isLoading } from "../locate/loading.ts";
import type { Services } from "../ports/services.ts";
import type { DeviceSession } from "../screen/device-session.ts";
import { checkPage } from "../verify/broken-page.ts";
import { checkWrites, longestWorkMs } from "../verify/expect.ts";

/** A timer whose time has come is looked for again after this long. */
const overdueMs = 100;

/**
 * Watches a device after the last step, so that no pass is final while the app could still take it back. It throws
 * if the app breaks meanwhile. `idle` is called whenever the app is waiting for no answer.
 */
export async function watchToEnd(
  session: DeviceSession,
  { now, settings }: Services,
  idle: () => void,
): Promise<void> {
  const start = now();
  const timersEnd = start + settings.watchTimersMs;
  const cap = timersEnd + longestWorkMs;
  const deadline = new Deadline(session, settings.timeoutMs);
  await deadline.retry<undefined>(() => {
    const { work, pending } = session.latest;
    if (pending === undefined) idle();
    const earlier = (work?.earlier ?? []).filter(({ action }) => session.passes.restsOn(action));
    const due = [...(work?.dueAtMs ?? []), ...earlier.map(({ dueAtMs }) => dueAtMs)]
      .map((ms) => now() + ms - session.sinceActionMs)
      .filter((time) => time < timersEnd);
    const busy = pending !== undefined || (session.passes.inDoubt && isLoading(session.screen));
    const end = busy
      ? cap
      : Math.max(start + settings.watchMs, ...due.map((time) => Math.max(time, now()) + overdueMs));
    return waitOr(() => undefined, { until: Math.min(end, cap) });
  });
  checkWrites(session);
  deadline.renew();
  await checkPage(session, deadline);
}
