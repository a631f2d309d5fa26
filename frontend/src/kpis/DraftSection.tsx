import { SimpleGrid } from "@mantine/core";

import { t } from "../language";
import { amount, finePercent, percent, score } from "../ui/format";
import { quality } from "./Alerts";
import { Chart, WHOLE_SCALE } from "./Chart";
import { DRAFT_TERMS } from "./definitions";
import { FigureTable } from "./FigureTable";
import { Card, Section } from "./Section";
import { TAGS } from "./tags";
import { type Kpis, modelName } from "./words";

export function DraftSection({ kpis }: { kpis: Kpis }) {
  const { step } = kpis;
  return (
    <Section kpis={kpis} title={t("Drafts")} terms={DRAFT_TERMS} isEmpty={kpis.models.length === 0}>
      <Card title={t("By model version")}>
        <FigureTable
          label={t("By model version")}
          head={t("Model")}
          rows={kpis.models}
          name={(row) => modelName(Number(row.model))}
          selection={({ model }) => ({ of: ["scored"], model })}
          columns={[
            { head: t("Faces"), cell: (row) => amount(row.scored) },
            { head: t("Area corrected"), cell: (row) => finePercent(row.changed_share) },
            { head: t("Draft IoU"), cell: (row) => score(row.draft_iou) },
            { head: t("Acceptance rate"), cell: (row) => percent(row.acceptance.value), instead: ["decision"] },
            { head: TAGS.opinion, cell: (row) => amount(row.agreement.count), instead: ["opinion"] },
            { head: t("IoU between people"), cell: (row) => score(row.agreement.mean) },
            { head: t("Draft IoU on the same faces"), cell: (row) => score(row.draft_iou_of_opinions.mean) },
          ]}
        />
      </Card>
      {kpis.total.scored > 0 && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <Chart
            kpis={kpis}
            title={t("Area corrected by {step, select, week {week} other {day}}", { step })}
            line={{ name: t("Area corrected"), read: (period) => period.changed_share }}
            target="changed_share"
            of={["scored"]}
            describe={quality}
            yAxisProps={{ tickFormatter: finePercent }}
          />
          <Chart
            kpis={kpis}
            title={t("Draft IoU by {step, select, week {week} other {day}}", { step })}
            line={{ name: t("Draft IoU"), read: (period) => period.draft_iou }}
            target="draft_iou"
            of={["scored"]}
            describe={quality}
            yAxisProps={WHOLE_SCALE}
          />
        </SimpleGrid>
      )}
    </Section>
  );
}
