import { checkPage } from "../verify/broken-page.ts";
import { checkWrites, graceMs } from "../verify/expect.ts";
import { isLoading } from "../verify/loading.ts";
import type { Pilot } from "./pilot.ts";
import type { Services } from "./plan.ts";

/** A timer whose time has come is looked for again after this long. */
const overdueMs = 100;

/**
 * Watches a device after the last step, so that no pass is final while the app could still take it back. It throws
 * if the app breaks meanwhile. `idle` is called whenever the app is waiting for no answer.
 */
export async function watchToEnd(pilot: Pilot, { now, settings }: Services, idle: () => void): Promise<void> {
  const start = now();
  const timersEnd = start + settings.watchTimersMs;
  const cap = timersEnd + graceMs;
  for (;;) {
    const { work, pending } = pilot.latest;
    if (pending === undefined) idle();
    const earlier = (work?.earlier ?? []).filter(({ action }) => pilot.passes.restsOn(action));
    const due = [...(work?.dueAtMs ?? []), ...earlier.map(({ dueAtMs }) => dueAtMs)]
      .map((ms) => now() + ms - pilot.sinceActionMs)
      .filter((time) => time < timersEnd);
    const busy = pending !== undefined || (pilot.passes.inDoubt && isLoading(pilot.screen));
    const end = busy
      ? cap
      : Math.max(start + settings.watchMs, ...due.map((time) => Math.max(time, now()) + overdueMs));
    if (!(await pilot.awaitChange(Math.min(end, cap)))) break;
  }
  checkWrites(pilot);
  await checkPage(pilot, now() + settings.timeoutMs);
}
