import { Badge } from "@mantine/core";

import type { Schemas } from "../api/types";
import { t } from "../language";

export type Revision = Schemas["Revision"];

const KINDS: Record<Exclude<Revision["kind"], "prediction">, string> = {
  submission: t("Submitted map"),
  accepted: t("Accepted map"),
  imported: t("Imported labels"),
};
const FATES: Record<Schemas["RevisionFate"], { label: string; colour: string }> = {
  stands: { label: t("Stands"), colour: "green" },
  rejected: { label: t("Rejected"), colour: "red" },
  withdrawn: { label: t("Withdrawn"), colour: "orange" },
  superseded: { label: t("Superseded"), colour: "gray" },
};

export function titleOf({ number, kind, drafted_by }: Revision): string {
  return `${number} · ${kind === "prediction" ? t("Draft by model {number}", { number: drafted_by ?? "" }) : KINDS[kind]}`;
}

export function FateBadge({ revision: { fate } }: { revision: Revision }) {
  if (!fate) return null;
  return (
    <Badge component="span" color={FATES[fate].colour} flex="none">
      {FATES[fate].label}
    </Badge>
  );
}
