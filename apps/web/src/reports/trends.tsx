import { Anchor, Card, Group, NativeSelect, SimpleGrid, Stack, Table, Text } from "@mantine/core";
import { keepPreviousData } from "@tanstack/react-query";
import type { QueryValue } from "@tapproof/api/client";
import type { Figures, Trends } from "@tapproof/api/insight";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useApi } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { SuiteFilter } from "../runs/suite-filter.tsx";
import { choicesOf } from "../ui/fields.tsx";
import { Loaded } from "../ui/problem.tsx";
import { statusFill } from "../ui/status.tsx";
import { useCommonStrings } from "../ui/strings.ts";
import { Caption } from "../ui/text.tsx";
import { useFormat } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { Chart } from "./chart.tsx";
import { NothingToReport } from "./controls.tsx";
import { percent, useFigureFormats } from "./figures.ts";
import classes from "./reports.module.css";
import { useReportStrings } from "./strings.ts";

const verdicts = ["passed", "failed", "error"] as const;
const tokensOf = ({ tokens }: Figures): number => tokens.input + tokens.output;

export default function TrendsTab() {
  const t = useReportStrings().trends;
  const [view, setView] = useUrlState({ suiteId: "", span: "30-day" });
  const [periods, by] = view.span.split("-") as [string, QueryValue<"/api/projects/{id}/trends", "by">];
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const trends = useApi("/api/projects/{id}/trends", {
    id: useProject().id,
    query: { suiteId: view.suiteId, periods: Number(periods), by, timeZone },
    placeholderData: keepPreviousData,
  });
  return (
    <Stack gap="sm">
      <Group gap="xs">
        <SuiteFilter keepChosen value={view.suiteId} onChange={(suiteId) => setView({ suiteId })} />
        <NativeSelect
          aria-label={t.period}
          value={view.span}
          data={choicesOf(t.spans)}
          onChange={(event) => setView({ span: event.target.value })}
        />
        <Caption>{t.zone(timeZone)}</Caption>
      </Group>
      <Loaded query={trends}>
        {(data) =>
          data.total.runs > 0 ? (
            <Charts trends={data} byMonth={by === "month"} />
          ) : (
            <NothingToReport title={t.none} hint={t.noneHint} />
          )
        }
      </Loaded>
    </Stack>
  );
}

function Charts({ trends: { periods, total, currency }, byMonth }: { trends: Trends; byMonth: boolean }) {
  const t = useReportStrings().trends;
  const { status } = useCommonStrings();
  const { duration, number } = useFormat();
  const { compact, money, date } = useFigureFormats(currency, byMonth);
  const maySetPrice = useCan("admin");
  const measures = {
    passRate: { name: t.passRate, of: ({ passRate }: Figures) => passRate, format: percent },
    runTime: { name: t.runTime, of: ({ runMs }: Figures) => runMs, format: duration },
    tokens: { name: t.tokens, of: tokensOf, format: compact },
    cost: { name: t.cost, of: ({ cost }: Figures) => cost, format: money },
  };
  type Measure = (typeof measures)[keyof typeof measures];
  const written = ({ of, format }: Measure, figures: Figures): string => {
    const value = of(figures);
    return value === null ? "–" : format(value);
  };
  const plotted = ({ name, of, format }: Measure) => ({
    ...{ periods, format, title: name, formatDate: date },
    series: [{ name, of, color: "var(--mantine-color-indigo-5)" }],
  });
  const tile = (measure: Measure, note?: ReactNode) => (
    <Card p="sm">
      <Caption fw={600}>{measure.name}</Caption>
      <Text fz={24} fw={650} className="figure">
        {written(measure, total)}
      </Text>
      <Caption>{note}</Caption>
    </Card>
  );
  const setPrice = (
    <Anchor component={Link} to="/settings/models" inherit>
      {t.setPrice}
    </Anchor>
  );
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
        {tile(measures.passRate, t.ofCases(total.failed, total.error))}
        {tile(measures.runTime, t.ofRuns(total.runs, total.cancelled))}
        {tile(measures.tokens)}
        {tile(measures.cost, currency ? t.atPrice : maySetPrice ? setPrice : t.noPrice)}
      </SimpleGrid>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        <Chart {...plotted(measures.passRate)} shape="line" most={1} />
        <Chart
          {...{ periods, title: t.verdicts, format: compact, formatDate: date }}
          shape="bars"
          whole
          series={verdicts.map((one) => ({
            name: status[one],
            color: statusFill(one),
            of: (period) => period[one],
          }))}
        />
        <Chart {...plotted(measures.runTime)} shape="line" whole />
        <Chart {...plotted(measures.tokens)} shape="bars" whole />
        {currency && <Chart {...plotted(measures.cost)} shape="bars" />}
      </SimpleGrid>
      <Card component="details" p="sm" display="block">
        <summary className={classes.summary}>{t.table}</summary>
        <Table.ScrollContainer minWidth={640} type="native" tabIndex={0}>
          <Table
            className="figure"
            data={{
              head: [
                t.date,
                t.runs,
                ...verdicts.map((one) => status[one]),
                ...Object.values(measures).map(({ name }) => name),
              ],
              body: periods
                .filter(({ runs }) => runs > 0)
                .map((period) => [
                  date(period.date),
                  ...(["runs", ...verdicts] as const).map((one) => number(period[one])),
                  ...Object.values(measures).map((measure) => written(measure, period)),
                ]),
            }}
          />
        </Table.ScrollContainer>
      </Card>
    </>
  );
}
