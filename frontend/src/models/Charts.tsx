import "@mantine/charts/styles.css";

import { LineChart } from "@mantine/charts";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";

import type { Schemas } from "../api/types";
import { t } from "../language";
import { ACCENT, QUIET } from "../ui/chartColours";
import { percent, score } from "../ui/format";

const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
const LOOK = { curveType: "linear", gridColor: "dark.5", strokeDasharray: "0", withLegend: true } as const;
/** A level of confidence that covers less of the area than this says too little to plot. */
const LEAST_SHARE = 0.001;

export function LearningCurve({ stage, measure }: { stage: Schemas["Stage"]; measure: string }) {
  const isValidated = stage.curve.some((point) => point.score !== null);
  const loss = { name: "loss", label: t("Error in training (right)"), color: QUIET, yAxisId: "right" };
  return (
    <Captioned caption={t("By training step")}>
      <LineChart
        {...LOOK}
        h={190}
        data={stage.curve}
        dataKey="step"
        series={
          isValidated ? [{ name: "score", label: t("Validation {measure}", { measure }), color: ACCENT }, loss] : [loss]
        }
        withRightYAxis
        valueFormatter={(value) => score(value)}
        yAxisProps={{ domain: [0, 1], ticks: QUARTERS, width: 40 }}
        rightYAxisProps={{ width: 48 }}
        referenceLines={isValidated ? [{ x: stage.kept_step, color: "dark.2" }] : []}
      />
    </Captioned>
  );
}

export function ReliabilityPlot({ bins }: { bins: Schemas["ReliabilityBin"][] }) {
  const data = bins.filter(({ share }) => share >= LEAST_SHARE).map((bin) => ({ ...bin, ideal: bin.confidence }));
  const axis = { type: "number" as const, domain: [0, 1], ticks: QUARTERS, tickFormatter: percent };
  return (
    <Captioned caption={t("How often the model is right, by how sure it says it is")}>
      <LineChart
        {...LOOK}
        h={260}
        data={data}
        dataKey="confidence"
        series={[
          { name: "ideal", label: t("If it were exact"), color: QUIET, strokeDasharray: "4 4" },
          { name: "accuracy", label: t("Right on test photos"), color: ACCENT },
        ]}
        valueFormatter={percent}
        withTooltip={false}
        dotProps={{ r: 2.5, strokeDasharray: "none" }}
        xAxisProps={{ ...axis, padding: { right: 16 } }}
        yAxisProps={{ ...axis, width: 48 }}
      />
    </Captioned>
  );
}

function Captioned({ caption, children }: { caption: string; children: ReactNode }) {
  return (
    <figure aria-label={caption} style={{ margin: 0 }}>
      {children}
      <Text size="xs" c="dimmed" ta="center">
        {caption}
      </Text>
    </figure>
  );
}
