import { patternOf } from "@tapproof/cases/vocabulary";
import { excerpt } from "@tapproof/messages";
import { Stop } from "../../core/stop.ts";
import { figureIn, monthIn, type Wheel } from "./find-wheels.ts";

/* Which wheel of a picker takes which part of a date or a time. */

type Parts = [column: number, value: string][];

const two = (figure: number): string => String(figure).padStart(2, "0");

/** As a date or time field holds it: 2024-06-15, 2024-06 or 14:30. */
export function standardForm(how: "date" | "time", written: string): string {
  const text = written.normalize("NFKC").trim();
  if (how === "date") {
    const [, year, month = "", day] =
      /^(\d{4}) ?[-/.年] ?(\d\d?)(?: ?[-/.月] ?(\d\d?) ?[日号]?| ?月)?$/.exec(text) ?? [];
    const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day ?? 1)));
    if (date.getUTCMonth() === Number(month) - 1) return date.toISOString().slice(0, day ? 10 : 7);
    throw Stop.error("gesture.bad-date", { text: excerpt(written) });
  }
  const [, hour, minute, second, half] =
    /^(\d\d?):([0-5]\d)(:[0-5]\d)? ?(?:([ap])\.?m\.?)?$/i.exec(text) ?? [];
  if (!minute || Number(hour) > (half ? 12 : 23))
    throw Stop.error("gesture.bad-time", { text: excerpt(written) });
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return `${two(hours)}:${minute}${second ?? ""}`;
}

export function dateParts(wheels: Wheel[], date: string): Parts {
  const [year = "", month = "", day] = date.split("-");
  const texts = wheels.map(({ chosen }) => chosen.text);
  const yearAt = texts.findIndex((text) => (figureIn(text) ?? 0) > 999);
  const named = texts.findIndex((text) => monthIn(text) !== undefined || text.endsWith("月"));
  // After the year comes the month. Before it, 06 and 07 could each be the month or the day.
  const monthAt = named >= 0 ? named : yearAt === 0 ? 1 : texts.length === 2 ? 0 : -1;
  const dayAt = texts.findIndex(
    (text, at) => at !== yearAt && at !== monthAt && figureIn(text) !== undefined,
  );
  if (yearAt < 0 || !texts[monthAt] || (day && dayAt < 0))
    throw Stop.error("wheel.date-unclear", { texts: texts.map((text) => excerpt(text)) });
  const parts: Parts = [
    [yearAt, year],
    [monthAt, month],
  ];
  return day ? [...parts, [dayAt, day]] : parts;
}

export function timeParts(wheels: Wheel[], time: string): Parts {
  const [hour = 0, ...rest] = time.split(":").map(Number);
  const halves = [patternOf("morning"), patternOf("afternoon")];
  const halfAt = wheels.findIndex(({ chosen }) => halves.some((half) => half.test(chosen.text)));
  const isClock = ({ chosen: { text } }: Wheel): boolean => /^\d\d?(?!\d| ?[月日号])/.test(text);
  const columns = wheels.flatMap((wheel, at) => (isClock(wheel) ? at : []));
  const figures = [halfAt < 0 ? hour : hour % 12 || 12, ...rest];
  // With a date before it, or seconds after it, a further wheel could be on either side.
  if (columns.length !== figures.length)
    throw Stop.error("wheel.time-unclear", { count: columns.length, time });
  const parts = figures.map((figure, at): Parts[number] => [columns[at] ?? 0, String(figure)]);
  if (halfAt < 0) return parts;
  const half = wheels[halfAt]?.rows.find(({ text }) => halves[Number(hour >= 12)]?.test(text));
  return [[halfAt, half?.text ?? (hour < 12 ? "AM" : "PM")], ...parts];
}
