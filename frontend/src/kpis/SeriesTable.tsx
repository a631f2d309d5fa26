import { Paper } from "@mantine/core";

import { t } from "../language";
import { amount, finePercent, percent, score } from "../ui/format";
import { duration } from "./duration";
import { FigureTable } from "./FigureTable";
import classes from "./kpis.module.css";
import { TAGS } from "./tags";
import { days, type Kpis } from "./words";

/** The charts' points, for a keyboard or a screen reader. */
export function SeriesTable({ kpis }: { kpis: Kpis }) {
  const title = t("The charts as a table");
  return (
    <Paper component="details" px="md" className="not-printed">
      <summary className={classes.summary}>{title}</summary>
      <FigureTable
        label={title}
        head={t("Period")}
        rows={kpis.series}
        name={days}
        selection={({ start, end }) => ({ of: ["decision"], start, end })}
        columns={[
          { head: t("Acceptance rate"), cell: (row) => percent(row.acceptance_rate) },
          { head: t("Cycle time, median"), cell: (row) => duration(row.median_hours) },
          { head: t("Cycle time, 90th percentile"), cell: (row) => duration(row.p90_hours) },
          { head: TAGS.cycle, cell: (row) => amount(row.cycles), of: ["cycle"] },
          { head: TAGS.arrival, cell: (row) => amount(row.arrivals), instead: ["arrival"] },
          { head: TAGS.backlog, cell: (row) => amount(row.backlog), instead: ["backlog"] },
          { head: t("Area corrected"), cell: (row) => finePercent(row.changed_share), of: ["scored"] },
          { head: t("Draft IoU"), cell: (row) => score(row.draft_iou) },
        ]}
      />
    </Paper>
  );
}
