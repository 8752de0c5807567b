import type { TrendsQuery } from "@tapproof/api/insight";
import { message, Refusal } from "@tapproof/messages";

export interface Period {
  /** Its first day, as 2026-03-29. */
  date: string;
  startMs: number;
}

const quarterMs = 15 * 60_000;
const dayMs = 24 * 60 * 60_000;

function calendarOf(timeZone: string): (ms: number) => string {
  try {
    // Swedish writes a date as ISO 8601 does.
    return new Intl.DateTimeFormat("sv-SE", { timeZone }).format;
  } catch {
    throw new Refusal("invalid", message("insight.bad-time-zone", { zone: timeZone }));
  }
}

/** A day's start is found by search, because a day on which the clocks change may have no midnight, or two. */
function startOf(date: string, dateAt: (ms: number) => string): number {
  let [before, within] = [Date.parse(date) - dayMs, Date.parse(date) + dayMs];
  while (within - before > quarterMs) {
    const middle = before + Math.floor((within - before) / quarterMs / 2) * quarterMs;
    if (dateAt(middle) < date) before = middle;
    else within = middle;
  }
  return within;
}

/** The days, weeks or months of a time zone up to the one that holds `nowMs`, oldest first. */
export function periodsUpTo(nowMs: number, { by, periods, timeZone }: TrendsQuery): Period[] {
  const dateAt = calendarOf(timeZone);
  const today = dateAt(nowMs);
  return Array.from({ length: periods }, (_, at) => {
    const back = periods - 1 - at;
    const first = new Date(today);
    if (by === "month") first.setUTCMonth(first.getUTCMonth() - back, 1);
    else
      first.setUTCDate(first.getUTCDate() - (by === "day" ? back : back * 7 + ((first.getUTCDay() + 6) % 7)));
    const date = first.toISOString().slice(0, 10);
    return { date, startMs: startOf(date, dateAt) };
  });
}
