import "@mantine/charts/styles.css";

import { LineChart, type LineChartProps } from "@mantine/charts";
import { Group, Paper, Text, Title } from "@mantine/core";

import type { Schemas } from "../api/types";
import { ClassName } from "../ui/ClassName";
import { count, percent } from "../ui/format";
import { duration, unitFor } from "./duration";

type Figures = Schemas["Figures"];

interface Props {
  kpis: Schemas["Kpis"];
}

const ACCENT = "var(--mantine-primary-color-filled)";

export function AcceptanceChart({ kpis }: Props) {
  return (
    <Chart
      kpis={kpis}
      title={`Acceptance rate by ${kpis.step}`}
      lines={[{ name: "Accepted", color: ACCENT, read: (period) => period.acceptance_rate }]}
      describe={(period) =>
        `${percent(period.acceptance_rate)}: ${period.accepted} accepted, ${period.rejected} rejected`
      }
      yAxisProps={{ domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], tickFormatter: percent }}
    />
  );
}

export function CycleChart({ kpis }: Props) {
  const unit = unitFor(Math.max(...kpis.series.map((period) => period.p90_hours ?? 0)));
  const inUnit = (hours: number | null) => hours && hours / unit.hours;
  return (
    <Chart
      kpis={kpis}
      title={`Mapping-cycle time by ${kpis.step}, in ${unit.name}`}
      lines={[
        {
          name: "90th percentile",
          color: "var(--mantine-color-gray-5)",
          strokeDasharray: "4 4",
          read: (period) => inUnit(period.p90_hours),
        },
        { name: "Median", color: ACCENT, read: (period) => inUnit(period.median_hours) },
      ]}
      describe={({ cycles, median_hours, p90_hours }) =>
        `${count(cycles, "face")}: median ${duration(median_hours)}, 90th percentile ${duration(p90_hours)}`
      }
    />
  );
}

interface ChartProps extends Props {
  title: string;
  lines: { name: string; color: string; strokeDasharray?: string; read: (period: Figures) => number | null }[];
  describe: (period: Figures) => string;
  yAxisProps?: LineChartProps["yAxisProps"];
}

function Chart({ kpis: { series, step }, title, lines, describe, yAxisProps }: ChartProps) {
  const data = series.map((period) => ({
    start: period.start,
    ...Object.fromEntries(lines.map(({ name, read }) => [name, read(period)])),
  }));
  const tooltip = ({ label }: { label?: string | number }) => {
    const period = series.find(({ start }) => start === label);
    if (!period) return null;
    return (
      <Paper p="xs" fz="sm">
        <Text inherit fw={600}>
          {step === "week" ? `Week from ${day(period.start)}` : day(period.start)}
        </Text>
        {describe(period)}
      </Paper>
    );
  };
  return (
    <Paper component="figure" aria-label={title} p="md" m={0}>
      <Title order={2} size="h3">
        {title}
      </Title>
      <Group fz="xs" c="dimmed" mt={4} mb="sm">
        {lines.map(({ name, color }) => (
          <ClassName key={name} name={name} colour={color} />
        ))}
      </Group>
      <LineChart
        h={240}
        data={data}
        dataKey="start"
        series={lines}
        curveType="linear"
        connectNulls={false}
        dotProps={{ r: 3.5, strokeDasharray: "none" }}
        lineChartProps={{ margin: { top: 8 } }}
        gridColor="dark.5"
        strokeDasharray="0"
        xAxisProps={{
          tickFormatter: day,
          minTickGap: 32,
          interval: "equidistantPreserveStart",
          padding: { left: 12, right: 20 },
        }}
        yAxisProps={{ width: 48, ...yAxisProps }}
        tooltipProps={{ content: tooltip }}
      />
    </Paper>
  );
}

/** A date with no time parses as UTC, and would be the day before anywhere west of it. */
function day(date: string): string {
  return new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
}
