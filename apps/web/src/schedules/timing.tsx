import { Badge, Group } from "@mantine/core";
import type { Timing } from "@tapproof/api/schedules";
import cronstrue from "cronstrue";
import "cronstrue/locales/zh_CN.js";
import { useLanguage } from "../language/language.tsx";
import { useScheduleStrings } from "./strings.ts";

export function TimingInWords({ cron, timeZone }: Timing) {
  const locale = useLanguage().language === "zh" ? "zh_CN" : "en";
  const options = { locale, use24HourTimeFormat: true, verbose: true };
  let words = cron;
  try {
    words = cronstrue.toString(cron, options);
  } catch {
    // The server accepts a few cron forms that cronstrue cannot describe.
  }
  if (locale === "en") return `${words} (${timeZone})`;
  return `${words.replace(/^在\s*/, "").replaceAll(", ", "，")}（${timeZone}）`;
}

/** The next firings, in the schedule's time zone, to match its description. */
export function NextTimes({ next, timeZone }: { next: string[]; timeZone: string }) {
  const t = useScheduleStrings();
  const { locale } = useLanguage();
  const thisYear = (time: string) => new Date(time).getFullYear() === new Date().getFullYear();
  const write = (time: string) =>
    new Date(time).toLocaleString(locale, {
      ...({
        timeZone,
        weekday: "short",
        month: "short",
        day: "numeric",
        year: thisYear(time) ? undefined : "numeric",
      } as const),
      ...({ hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const),
    });
  return (
    <Group gap={6} role="list" aria-label={t.nextTimes}>
      {next.map((time) => (
        <Badge key={time} role="listitem" variant="default" fw={500} className="figure">
          {write(time)}
        </Badge>
      ))}
    </Group>
  );
}
