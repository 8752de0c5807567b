import {
  Autocomplete,
  Chip,
  Group,
  Input,
  NativeSelect,
  Paper,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData } from "@tanstack/react-query";
import type { Timing } from "@tapproof/api/schedules";
import { useApi } from "../api/queries.ts";
import { useLanguage } from "../language/language.tsx";
import { bindValue } from "../ui/fields.tsx";
import { Problem } from "../ui/problem.tsx";
import { Caption } from "../ui/text.tsx";
import { cronOf, intervals, type Pattern, repeats } from "./pattern.ts";
import { useScheduleStrings } from "./strings.ts";
import { NextTimes, TimingInWords } from "./timing.tsx";

const timeZones = [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])];
const daysOfMonth = Array.from({ length: 31 }, (_, at) => String(at + 1));

interface Props {
  pattern: Pattern;
  onPattern(pattern: Pattern): void;
  timeZone: string;
  onTimeZone(timeZone: string): void;
}

export function TimingFields({ pattern, onPattern, timeZone, onTimeZone }: Props) {
  const t = useScheduleStrings();
  const { repeat } = pattern;
  const bind = (part: "time" | "day" | "interval" | "cron") =>
    bindValue(pattern[part], (value) => onPattern({ ...pattern, [part]: value }));
  const complete = repeat !== "weekly" || pattern.weekdays.length > 0;
  return (
    <Stack gap="sm">
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
        <NativeSelect
          label={t.repeat}
          value={repeat}
          data={repeats.map((value) => ({ value, label: t.repeats[value] }))}
          onChange={(event) =>
            onPattern({ ...pattern, repeat: event.target.value as Pattern["repeat"], cron: cronOf(pattern) })
          }
        />
        {repeat === "cron" ? (
          <TextInput label={t.cron} required withAsterisk={false} spellCheck={false} {...bind("cron")} />
        ) : repeat === "interval" ? (
          <NativeSelect
            label={t.every}
            data={Object.entries(intervals).map(([value, minutes]) => ({
              value,
              label: t.interval(minutes),
            }))}
            {...bind("interval")}
          />
        ) : (
          <TextInput label={t.time} type="time" required withAsterisk={false} {...bind("time")} />
        )}
        <Autocomplete label={t.timeZone} data={timeZones} limit={50} value={timeZone} onChange={onTimeZone} />
      </SimpleGrid>
      {repeat === "cron" && <Caption>{t.cronHint}</Caption>}
      {repeat === "monthly" && (
        <NativeSelect
          label={t.day}
          w={200}
          data={[...daysOfMonth, { value: "L", label: t.lastDay }]}
          {...bind("day")}
        />
      )}
      {repeat === "weekly" && (
        <Weekdays value={pattern.weekdays} onChange={(weekdays) => onPattern({ ...pattern, weekdays })} />
      )}
      {complete && <TimingPreview cron={cronOf(pattern)} timeZone={timeZone} />}
    </Stack>
  );
}

function Weekdays({ value, onChange }: { value: string[]; onChange(days: string[]): void }) {
  const t = useScheduleStrings();
  const { locale } = useLanguage();
  // 2023 began on a Sunday.
  const nameOf = (day: string) =>
    new Date(2023, 0, 1 + Number(day)).toLocaleString(locale, { weekday: "short" });
  return (
    <Input.Wrapper error={value.length === 0 && t.chooseDay}>
      <Chip.Group multiple value={value} onChange={onChange}>
        <Group gap={6} mb={4} role="group" aria-label={t.days}>
          {[..."1234560"].map((day) => (
            <Chip key={day} value={day} variant="light">
              {nameOf(day)}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
    </Input.Wrapper>
  );
}

/** The server works the times out, so that these are the ones it will keep. */
function TimingPreview(timing: Timing) {
  const [cron] = useDebouncedValue(timing.cron, 200);
  const [timeZone] = useDebouncedValue(timing.timeZone, 200);
  const { data, error } = useApi("/api/schedule-times", {
    query: { cron, timeZone },
    placeholderData: keepPreviousData,
  });
  if (error) return <Problem error={error} />;
  return (
    <Paper p="sm" mih={72} bg="var(--sunken)" aria-live="polite">
      {data && (
        <>
          <Text size="sm" fw={500} mb={6}>
            <TimingInWords {...data} />
          </Text>
          <NextTimes {...data} />
        </>
      )}
    </Paper>
  );
}
