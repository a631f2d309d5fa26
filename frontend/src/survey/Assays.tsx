import { Badge, Group } from "@mantine/core";

import { Section } from "../admin/Section";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { moment } from "../ui/format";
import { ImportButton } from "./ImportButton";
import { Rows } from "./Rows";
import { Searched } from "./Searched";
import { resultOf } from "./words";

export function Assays() {
  const { id, time_zone } = useMine();
  const rowOf = (assay: Schemas["Assay"]) => ({
    key: assay.id,
    cells: [
      <Group key="sample" gap="xs">
        {assay.sample_id}
        {!assay.is_current && <Badge color="gray">{t("Replaced")}</Badge>}
      </Group>,
      assay.element,
      assay.is_current ? resultOf(assay) : <s key="result">{resultOf(assay)}</s>,
      assay.file_name,
      moment(assay.created_at, time_zone),
    ],
  });
  return (
    <Section
      about={t("A result finds its sample by id, whichever of the two comes first. A revised one replaces it.")}
      action={<ImportButton kind="assays" />}
    >
      <Searched
        label={t("Find a sample")}
        none={{ title: t("No assays yet"), advice: t("Import the laboratory's results, as CSV or xlsx.") }}
        fetchPage={(query) =>
          answer(api.GET("/api/v1/mines/{mine_id}/survey/assays", { params: { path: { mine_id: id }, query } }))
        }
      >
        {(assays) => (
          <Rows
            label={t("Assays")}
            head={[t("Sample"), t("Element"), t("Result"), t("File"), t("Received")]}
            numeric={[2]}
            rows={assays.map(rowOf)}
          />
        )}
      </Searched>
    </Section>
  );
}
