import { Text } from "@mantine/core";

import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { moment } from "../ui/format";

export function SubmittedBy({ waiting: { submitted_by, submitted_at, may_accept } }: { waiting: Schemas["Waiting"] }) {
  const { time_zone } = useMine();
  return (
    <Text size="xs" c="dimmed">
      {may_accept ? submitted_by : t("Yours, so somebody else must accept it")} · {moment(submitted_at, time_zone)}
    </Text>
  );
}
