import { Text } from "@mantine/core";

import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { moment } from "../ui/format";
import { Generated } from "../ui/Generated";

export function SubmittedBy({ waiting }: { waiting: Schemas["Waiting"] }) {
  const { submitted_by, submitted_at, may_accept, is_simulated } = waiting;
  const { time_zone } = useMine();
  return (
    <Text size="xs" c="dimmed" component="div">
      {may_accept ? submitted_by : t("Yours, so somebody else must accept it")} · {moment(submitted_at, time_zone)}{" "}
      {is_simulated && <Generated>{t("Simulated")}</Generated>}
    </Text>
  );
}
