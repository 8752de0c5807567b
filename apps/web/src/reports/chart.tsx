import { Card, Title } from "@mantine/core";
import type { Trends } from "@tapproof/api/insight";
import { Bar, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from "recharts";

type Period = Trends["periods"][number];

interface Series {
  name: string;
  color: string;
  of(period: Period): number | null;
}

interface Props {
  title: string;
  periods: Period[];
  /** Several series are stacked. */
  series: Series[];
  shape: "line" | "bars";
  format(value: number): string;
  formatDate(date: string): string;
  /** The values are whole numbers. */
  whole?: boolean;
  most?: number;
}

const axis = {
  tickLine: false,
  axisLine: false,
  tick: { fill: "var(--mantine-color-dimmed)", fontSize: 11 },
};
const text = { color: "var(--mantine-color-text)" };

export function Chart({ title, periods, series, shape, format, formatDate, whole, most }: Props) {
  return (
    <Card p="sm" style={{ breakInside: "avoid" }}>
      <Title order={2} size="h4" mb="xs">
        {title}
      </Title>
      <ComposedChart responsive width="100%" height={210} data={periods} aria-label={title}>
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis {...axis} dataKey="date" tickFormatter={formatDate} minTickGap={24} />
        <YAxis
          {...axis}
          width="auto"
          domain={[0, most ?? "auto"]}
          allowDecimals={!whole}
          tickFormatter={format}
        />
        <Tooltip
          isAnimationActive={false}
          formatter={(value) => format(Number(value))}
          labelFormatter={(date) => formatDate(String(date))}
          itemStyle={{ ...text, padding: 0 }}
          contentStyle={{
            background: "var(--mantine-color-body)",
            borderColor: "var(--line)",
            borderRadius: 8,
          }}
        />
        {series.length > 1 && (
          <Legend iconSize={10} itemSorter={null} formatter={(name) => <span style={text}>{name}</span>} />
        )}
        {series.map(({ name, color, of }) => {
          const shared = { name, dataKey: of, fill: color, isAnimationActive: false };
          if (shape === "bars") return <Bar key={name} {...shared} stackId="all" maxBarSize={28} />;
          return <Line key={name} {...shared} stroke={color} strokeWidth={2} dot={{ r: 2.5 }} connectNulls />;
        })}
      </ComposedChart>
    </Card>
  );
}
