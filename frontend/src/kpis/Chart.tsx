import "@mantine/charts/styles.css";

import { LineChart, type LineChartProps } from "@mantine/charts";
import { Group, Paper, Text, Title } from "@mantine/core";

import type { Schemas } from "../api/types";
import { t } from "../language";
import { ACCENT, QUIET } from "../ui/chartColours";
import { ClassName } from "../ui/ClassName";
import { useAddress } from "./address";
import { Nothing } from "./FigureTable";
import type { HeadlineName } from "./headlines";
import classes from "./kpis.module.css";
import type { Tag } from "./tags";
import { days, type Kpis, shortDay } from "./words";

type Figures = Schemas["Figures"];

interface Line {
  name: string;
  read: (period: Figures) => number | null;
}

interface Props {
  kpis: Kpis;
  title: string;
  line: Line;
  /** Drawn dashed, behind the line. */
  beside?: Line;
  target: HeadlineName;
  /** Turns a value, or the target, into the axis's units. */
  scale?: number;
  /** What a point opens. */
  of: Tag[];
  describe: (period: Figures) => string;
  yAxisProps?: LineChartProps["yAxisProps"];
}

export const WHOLE_SCALE = { domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1] };
const TARGET = "var(--mantine-color-orange-4)";

export function Chart(props: Props) {
  const { kpis, title, line, beside, scale = 1, of, describe, yAxisProps } = props;
  const { withSelection, go } = useAddress();
  const lines = [...(beside ? [{ ...beside, color: QUIET, strokeDasharray: "4 4" }] : []), { ...line, color: ACCENT }];
  const target = kpis.targets[props.target] ?? null;
  const scaled = (value: number | null) => value && value * scale;
  const data = kpis.series.map((period) => ({
    start: period.start,
    ...Object.fromEntries(lines.map(({ name, read }) => [name, scaled(read(period))])),
  }));
  const periodAt = (label?: string | number) => kpis.series.find(({ start }) => start === label);
  const tooltip = ({ label }: { label?: string | number }) => {
    const period = periodAt(label);
    if (!period) return null;
    return (
      <Paper p="xs" fz="sm">
        <Text inherit fw={600}>
          {days(period)}
        </Text>
        {describe(period)}
      </Paper>
    );
  };
  const open = ({ activeLabel }: { activeLabel?: string | number }) => {
    const period = periodAt(activeLabel);
    if (period) go(withSelection({ of, start: period.start, end: period.end }));
  };
  return (
    <Paper component="figure" aria-label={title} p="md" m={0} miw={0} className={classes.chart}>
      <Title order={3}>{title}</Title>
      {kpis.series.every((period) => line.read(period) === null) ? (
        <Nothing />
      ) : (
        <>
          <Group fz="xs" c="dimmed" mt={4} mb="sm">
            {lines.map(({ name, color }) => (
              <ClassName key={name} name={name} colour={color} />
            ))}
            {target !== null && <ClassName name={t("Target")} colour={TARGET} />}
          </Group>
          <LineChart
            h={220}
            data={data}
            dataKey="start"
            series={lines}
            curveType="linear"
            connectNulls={false}
            dotProps={{ r: 3.5, strokeDasharray: "none" }}
            // Throttled, a tap would open the point that the pointer was last over.
            lineChartProps={{ margin: { right: 16 }, onClick: open, throttledEvents: [] }}
            referenceLines={target === null ? [] : [{ y: target * scale, color: TARGET, ifOverflow: "extendDomain" }]}
            gridColor="dark.5"
            strokeDasharray="0"
            xAxisProps={{
              tickFormatter: shortDay,
              minTickGap: 32,
              interval: "equidistantPreserveStart",
              scale: "band",
            }}
            // Only the plot takes taps, so a point at either end of the scale needs room around it.
            yAxisProps={{ width: 48, padding: { top: 16, bottom: 12 }, ...yAxisProps }}
            tooltipProps={{ content: tooltip }}
          />
        </>
      )}
    </Paper>
  );
}
