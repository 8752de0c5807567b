import type { Timing } from "@tapproof/api/schedules";
import { message, refuseInvalid } from "@tapproof/messages";
import { Cron } from "croner";

/** A time that is noticed later than this was missed. A restart or an upgrade fits within it. */
const graceMs = 5 * 60_000;
const mostCounted = 1_000;

const nicknames = new Map([
  ["@HOURLY", "0 * * * *"],
  ["@DAILY", "0 0 * * *"],
  ["@MIDNIGHT", "0 0 * * *"],
  ["@WEEKLY", "0 0 * * 0"],
  ["@MONTHLY", "0 0 1 * *"],
  ["@YEARLY", "0 0 1 1 *"],
  ["@ANNUALLY", "0 0 1 1 *"],
]);

const shape = message("schedule.cron-shape");

function cronOf({ cron, timeZone }: Timing): Cron {
  return new Cron(cron, { timezone: timeZone, sloppyRanges: true });
}

function readCron(typed: string): string {
  const text = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\p{Cf}"'`“”‘’]/gu, "")
    .replace(/[\p{Pd}~]/gu, "-")
    .replaceAll("、", ",")
    .replaceAll("?", "*")
    .replace(/\s+/g, " ")
    .replace(/ ?([,/-]) ?/g, "$1")
    .trim();
  const cron = nicknames.get(text) ?? text;
  const fields = cron.match(/\S+/g)?.length ?? 0;
  // Dialects with a field for seconds number the days of the week differently, so none is guessed at.
  if (fields > 5) refuseInvalid(message("schedule.too-many-fields", { fields, shape }));
  if (fields < 5 || cron.includes(":")) refuseInvalid(message("schedule.not-five-fields", { shape }));
  if (/\bH\b/.test(cron)) refuseInvalid(message("schedule.jenkins-hash"));
  return cron;
}

function readTimeZone(typed: string): string {
  const timeZone = typed
    .normalize("NFKC")
    .trim()
    .replace(/ *\/ */g, "/")
    .replaceAll(" ", "_");
  try {
    const known = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    // The system knows some zones by an older name, such as Calcutta for Kolkata.
    return known.toLowerCase() === timeZone.toLowerCase() ? known : timeZone;
  } catch {
    return refuseInvalid(message("schedule.bad-time-zone", { zone: typed }));
  }
}

/** Reads a timing as it was typed. Throws a `Refusal` if it is wrong, or would never come. */
export function readTiming(typed: Timing, now: Date): Timing {
  const timing = { cron: readCron(typed.cron), timeZone: readTimeZone(typed.timeZone) };
  let first: Date | null;
  try {
    first = nextTime(timing, now);
  } catch (error) {
    refuseInvalid(
      message("schedule.bad-cron", {
        cron: timing.cron,
        detail: (error as Error).message.replace(/^\w+: |\.$/g, ""),
        shape,
      }),
    );
  }
  return first ? timing : refuseInvalid(message("schedule.never-due", { cron: timing.cron }));
}

export function nextTime(timing: Timing, after: Date): Date | null {
  return cronOf(timing).nextRun(after);
}

export function nextTimes(timing: Timing, after: Date, count: number): string[] {
  return cronOf(timing)
    .nextRuns(count, after)
    .map((time) => time.toISOString());
}

/** For the due times from `dueAt` until `now`: the one that still gets a run, if any, and how many were missed. */
export function owed(
  timing: Timing,
  dueAt: Date,
  now: Date,
  catchUp: boolean,
): { runFor?: Date; missed: number } {
  const cron = cronOf(timing);
  const times: Date[] = [];
  for (let time: Date | null = dueAt; time && time <= now; time = cron.nextRun(time)) {
    if (times.push(time) > mostCounted) break;
  }
  const lately = new Date(now.getTime() - graceMs);
  const latest = times.length > mostCounted ? (cron.previousRuns(1, now)[0] ?? now) : times.at(-1);
  return latest && (catchUp || latest >= lately)
    ? { runFor: latest, missed: times.length - 1 }
    : { missed: Math.min(times.length, mostCounted) };
}
