import { t } from "../language";
import { amount } from "../ui/format";
import { Chart } from "./Chart";
import { CYCLE_TERMS } from "./definitions";
import { duration, unitFor } from "./duration";
import { Section } from "./Section";
import { nameOf } from "./tags";
import { Bar, TagTable } from "./TagTable";
import { type Kpis, timed } from "./words";

export function CycleSection({ kpis }: { kpis: Kpis }) {
  const unit = unitFor(Math.max(...kpis.series.map((period) => period.p90_hours ?? 0)));
  const { mean } = kpis.total.cycle;
  const whole = { tags: ["cycle" as const], hours: kpis.total.cycle, mean_hours: mean };
  return (
    <Section kpis={kpis} title={t("Mapping-cycle time")} terms={CYCLE_TERMS} isEmpty={kpis.total.cycles === 0}>
      <Chart
        kpis={kpis}
        title={t(
          "Mapping-cycle time by {step, select, week {week} other {day}}, in {unit, select, second {seconds} minute {minutes} hour {hours} other {days}}",
          { step: kpis.step, unit: unit.name },
        )}
        line={{ name: t("Median"), read: (period) => period.median_hours }}
        beside={{ name: t("90th percentile"), read: (period) => period.p90_hours }}
        target="median_hours"
        scale={1 / unit.hours}
        of={["cycle"]}
        describe={({ cycles, median_hours, p90_hours }) =>
          t("{cycles, plural, one {# face} other {# faces}}: median {median}, 90th percentile {p90}", {
            cycles,
            median: duration(median_hours),
            p90: duration(p90_hours),
          })
        }
      />
      <TagTable
        title={t("Stages")}
        head={t("Stage")}
        name={(row) => (row === whole ? t("The whole cycle") : nameOf(row.tags))}
        rows={[...kpis.stages, whole].filter(({ hours }) => hours.count > 0)}
        columns={[
          { head: t("Faces"), cell: (row) => amount(row.hours.count) },
          { head: t("Median"), cell: (row) => duration(row.hours.median) },
          { head: t("90th percentile"), cell: (row) => duration(row.hours.p90) },
          {
            head: t("Part of the mean cycle"),
            cell: (row) => <Bar share={mean ? Number(row.mean_hours) / mean : 0}>{duration(row.mean_hours)}</Bar>,
          },
        ]}
      />
      <TagTable
        title={t("Assisted and manual")}
        head={t("Maps")}
        rows={kpis.methods.filter(({ count }) => count > 0)}
        columns={[
          { head: t("Faces"), cell: (row) => amount(row.count) },
          { head: t("Cycle time, median"), cell: (row) => duration(row.cycle.median) },
          { head: t("Cycle time, 90th percentile"), cell: (row) => duration(row.cycle.p90) },
          { head: t("Timed throughout"), cell: (row) => amount(row.hands_on.count), of: ["hands_on"] },
          { head: t("Hands-on time, median"), cell: (row) => timed(row.hands_on.median) },
          { head: t("Hands-on time, 90th percentile"), cell: (row) => timed(row.hands_on.p90) },
          { head: t("Waiting, median"), cell: (row) => timed(row.waiting.median) },
        ]}
      />
    </Section>
  );
}
