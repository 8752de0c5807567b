import { useInterval } from "@mantine/hooks";
import { useState } from "react";
import { useLanguage } from "../language/language.tsx";
import { useCommonStrings } from "./strings.ts";

type Moment = string | number | Date;

interface Formats {
  duration(ms: number): string;
  dateTime(at: Moment): string;
  number(value: number): string;
}

export function useFormat(): Formats {
  const { locale } = useLanguage();
  const { units } = useCommonStrings();
  return {
    duration(ms) {
      if (ms < 999.5) return `${Math.round(ms)}${units.ms}`;
      if (ms < 59_950) return `${(ms / 1000).toFixed(1)}${units.s}`;
      const seconds = Math.round(ms / 1000);
      const minutes = Math.floor(seconds / 60);
      if (minutes < 60) return `${minutes}${units.min} ${seconds % 60}${units.s}`;
      return `${Math.floor(minutes / 60)}${units.h} ${minutes % 60}${units.min}`;
    },
    dateTime: (at) => new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
    number: (value) => value.toLocaleString(locale),
  };
}

/** The present, kept up to date. */
export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), everyMs, { autoInvoke: true });
  return now;
}

export function Duration({ ms }: { ms: number | null | undefined }) {
  const format = useFormat();
  return <span className="figure">{typeof ms === "number" ? format.duration(ms) : "–"}</span>;
}

/** "5 minutes ago" within a day of now, and the date beyond that or when `exact`. */
export function Time({ at, exact }: { at: Moment | null | undefined; exact?: boolean }) {
  const { locale } = useLanguage();
  const t = useCommonStrings();
  const format = useFormat();
  const now = useNow(30_000);
  if (at === null || at === undefined) return "–";
  const date = new Date(at);
  const minutes = Math.trunc((date.getTime() - now) / 60_000);
  const relative = new Intl.RelativeTimeFormat(locale);
  let text = format.dateTime(date);
  if (!exact && Math.abs(minutes) < 24 * 60) text = relative.format(Math.trunc(minutes / 60), "hour");
  if (!exact && Math.abs(minutes) < 60) text = minutes === 0 ? t.justNow : relative.format(minutes, "minute");
  return (
    <time className="figure" dateTime={date.toISOString()} title={date.toLocaleString(locale)}>
      {text}
    </time>
  );
}
