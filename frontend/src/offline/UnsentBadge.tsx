import { Badge } from "@mantine/core";

import { t } from "../language";

export function UnsentBadge() {
  return <Badge color="yellow">{t("Not sent yet")}</Badge>;
}
