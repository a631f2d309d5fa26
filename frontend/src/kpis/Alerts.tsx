import { Alert } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";

import type { Schemas } from "../api/types";
import { t } from "../language";
import { finePercent, score } from "../ui/format";
import { Behind } from "./Behind";
import { days, type Kpis, modelName } from "./words";

export function Alerts({ kpis }: { kpis: Kpis }) {
  return kpis.alerts.map(({ before, after }) => (
    <Alert
      key={`${after.model} ${after.start}`}
      color="orange.4"
      variant="outline"
      py="xs"
      icon={<IconAlertTriangle aria-hidden />}
      title={
        after.model
          ? t("Model {after} drafts worse than model {before}", { after: after.model, before: before.model ?? "" })
          : t("Drafts have got worse")
      }
      styles={{ message: { display: "flex", flexWrap: "wrap", columnGap: 32, color: "var(--mantine-color-text)" } }}
    >
      <Side side={before} />
      <Side side={after} />
    </Alert>
  ));
}

function Side({ side }: { side: Schemas["KpiQuality"] }) {
  return (
    <Behind of={["scored"]} start={side.start} end={side.end} model={side.model}>
      {side.model ? modelName(side.model) : days(side)}: {quality(side)}
    </Behind>
  );
}

export function quality({ scored, changed_share, draft_iou }: Schemas["KpiQuality"]): string {
  return t("{share} corrected, IoU {iou}, on {faces, plural, one {# face} other {# faces}}", {
    share: finePercent(changed_share),
    iou: score(draft_iou),
    faces: scored,
  });
}
