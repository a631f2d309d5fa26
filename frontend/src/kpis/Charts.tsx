import "@mantine/charts/styles.css";

import { LineChart, type LineChartProps } from "@mantine/charts";
import { Group, Paper, Text, Title } from "@mantine/core";

import type { Schemas } from "../api/types";
import { locale, t } from "../language";
import { ClassName } from "../ui/ClassName";
import { percent } from "../ui/format";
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
      title={t("Acceptance rate by {step, select, week {week} other {day}}", { step: kpis.step })}
      lines={[{ name: t("Accepted maps"), color: ACCENT, read: (period) => period.acceptance_rate }]}
      describe={({ acceptance_rate, accepted, rejected }) =>
        `${percent(acceptance_rate)}: ${t("{accepted, number} accepted, {rejected, number} rejected", { accepted, rejected })}`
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
      title={t(
        "Mapping-cycle time by {step, select, week {week} other {day}}, in {unit, select, second {seconds} minute {minutes} hour {hours} other {days}}",
        { step: kpis.step, unit: unit.name },
      )}
      lines={[
        {
          name: t("90th percentile"),
          color: "var(--mantine-color-gray-5)",
          strokeDasharray: "4 4",
          read: (period) => inUnit(period.p90_hours),
        },
        { name: t("Median"), color: ACCENT, read: (period) => inUnit(period.median_hours) },
      ]}
      describe={({ cycles, median_hours, p90_hours }) =>
        t("{cycles, plural, one {# face} other {# faces}}: median {median}, 90th percentile {p90}", {
          cycles,
          median: duration(median_hours),
          p90: duration(p90_hours),
        })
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
          {step === "week" ? t("Week from {day}", { day: day(period.start) }) : day(period.start)}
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
  return new Date(date).toLocaleDateString(locale, { day: "numeric", month: "short", timeZone: "UTC" });
}
