import { SimpleGrid } from "@mantine/core";

import { t } from "../language";
import { amount } from "../ui/format";
import { Chart } from "./Chart";
import { FLOW_TERMS } from "./definitions";
import { Section } from "./Section";
import { TAGS } from "./tags";
import { CountTable } from "./TagTable";
import type { Kpis } from "./words";

export function FlowSection({ kpis }: { kpis: Kpis }) {
  const { step } = kpis;
  return (
    <Section
      kpis={kpis}
      title={t("Throughput and backlog")}
      terms={FLOW_TERMS}
      isEmpty={kpis.open_faces + kpis.total.cycles + kpis.total.arrivals + kpis.total.backlog === 0}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <CountTable title={t("Open faces by age")} head={t("Age")} rows={kpis.open_by_age} />
        <CountTable title={t("Open faces by state")} head={t("State")} rows={kpis.open_by_state} />
        <Chart
          kpis={kpis}
          title={t("Faces a day{step, select, week {, by week} other {}}", { step })}
          line={{ name: TAGS.cycle, read: (period) => period.cycles / period.days }}
          beside={{ name: TAGS.arrival, read: (period) => period.arrivals / period.days }}
          target="faces_a_day"
          of={["cycle"]}
          describe={({ cycles, arrivals }) => `${TAGS.cycle}: ${amount(cycles)}. ${TAGS.arrival}: ${amount(arrivals)}`}
          yAxisProps={{ allowDecimals: false }}
        />
        <Chart
          kpis={kpis}
          title={t("Backlog by {step, select, week {week} other {day}}", { step })}
          line={{ name: TAGS.backlog, read: (period) => period.backlog }}
          target="open_faces"
          of={["backlog"]}
          describe={({ backlog }) => `${TAGS.backlog}: ${amount(backlog)}`}
          yAxisProps={{ allowDecimals: false }}
        />
      </SimpleGrid>
    </Section>
  );
}
