import { SimpleGrid } from "@mantine/core";

import { t } from "../language";
import { amount, percent } from "../ui/format";
import { Chart, WHOLE_SCALE } from "./Chart";
import { REVIEW_TERMS } from "./definitions";
import { Section } from "./Section";
import { TAGS } from "./tags";
import { CountTable, TagTable } from "./TagTable";
import { interval, type Kpis } from "./words";

export function ReviewSection({ kpis }: { kpis: Kpis }) {
  return (
    <Section
      kpis={kpis}
      title={t("Acceptance")}
      terms={REVIEW_TERMS}
      isEmpty={[...kpis.outcomes, ...kpis.caveats].every(({ count }) => count === 0)}
    >
      <TagTable
        title={TAGS.decision}
        head={t("Maps")}
        rows={kpis.outcomes}
        columns={[
          ...(["unchanged", "corrected", "rejected"] as const).map((tag) => ({
            head: tag === "unchanged" ? t("Accepted as drafted or drawn") : TAGS[tag],
            cell: (row: Kpis["outcomes"][number]) => `${amount(row[tag])}${share(row[tag], row.count)}`,
            of: [tag],
          })),
          { head: t("Acceptance rate"), cell: (row) => percent(row.acceptance.value) },
          { head: t("95% interval"), cell: (row) => interval(row.acceptance) },
          { head: t("First-pass rate"), cell: (row) => percent(row.first_pass.value), of: ["first_decision"] },
          { head: t("95% interval"), cell: (row) => interval(row.first_pass) },
        ]}
      />
      <Chart
        kpis={kpis}
        title={t("Acceptance rate by {step, select, week {week} other {day}}", { step: kpis.step })}
        line={{ name: t("Accepted maps"), read: (period) => period.acceptance_rate }}
        target="acceptance_rate"
        of={["decision"]}
        describe={({ acceptance_rate, accepted, rejected }) =>
          `${percent(acceptance_rate)}: ${t("{accepted, number} accepted, {rejected, number} rejected", { accepted, rejected })}`
        }
        yAxisProps={{ ...WHOLE_SCALE, tickFormatter: percent }}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <CountTable title={t("Reasons for rejection")} head={t("Reason")} rows={kpis.reasons} />
        <CountTable title={t("Worth a look")} head={t("Maps")} rows={kpis.caveats} />
      </SimpleGrid>
    </Section>
  );
}

function share(count: number, of: number): string {
  return of ? ` (${percent(count / of)})` : "";
}
