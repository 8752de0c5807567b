import type { Timing } from "@tapproof/api/schedules";
import { Refusal } from "@tapproof/messages";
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

const shape = 'Write minute, hour, day of the month, month and day of the week, as in "30 2 * * MON-FRI".';

function refuse(message: string): never {
  throw new Refusal("invalid", message, { code: "invalid" });
}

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
  if (fields > 5)
    refuse(`This has ${fields} fields, and a schedule has 5: leave out seconds and years. ${shape}`);
  if (fields < 5 || cron.includes(":")) refuse(`This is not 5 fields with spaces between them. ${shape}`);
  if (/\bH\b/.test(cron)) refuse("Jenkins's H is not known here. Put a number in its place.");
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
    return refuse(`"${typed}" is not a time zone. Use a name such as Asia/Shanghai, Europe/London or UTC.`);
  }
}

/** Reads a timing as it was typed. Throws a `Refusal` if it is wrong, or would never come. */
export function readTiming(typed: Timing, now: Date): Timing {
  const timing = { cron: readCron(typed.cron), timeZone: readTimeZone(typed.timeZone) };
  let first: Date | null;
  try {
    first = nextTime(timing, now);
  } catch (error) {
    refuse(
      `"${timing.cron}" cannot be read (${(error as Error).message.replace(/^\w+: |\.$/g, "")}). ${shape}`,
    );
  }
  return first ? timing : refuse(`"${timing.cron}" never comes. Check the day against the month.`);
}

export function nextTime(timing: Timing, after: Date): Date | null {
  return cronOf(timing).nextRun(after);
}

export function nextTimes(timing: Timing, after: Date, count: number): string[] {
  return cronOf(timing)
    .nextRuns(count, after)
    .map((time) => time.toISOString());
}

/** What is owed for the times from `dueAt` until `now`: one run at most, and how many times go without. */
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
