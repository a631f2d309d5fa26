import { Badge } from "@mantine/core";

import { t } from "../language";
import type { Placement } from "./words";

export function PlacementBadge({ placement }: { placement: Placement | null | undefined }) {
  if (!placement) return <Badge color="gray">{t("Not placed")}</Badge>;
  if (placement.is_provisional) return <Badge color="yellow">{t("Provisional")}</Badge>;
  return <Badge color="teal">{t("Surveyed")}</Badge>;
}
