import { Anchor, Text } from "@mantine/core";
import { Link } from "react-router";

import { can, pathIn, useMine } from "../app/mine";
import { t } from "../language";

/** Somebody who has set up a mine alone would otherwise have nobody to accept their maps. */
export function SelfReviewNote() {
  const mine = useMine();
  if (!can(mine, "administer")) return null;
  return (
    <Text size="sm" c="dimmed">
      {t("Is there no other reviewer?")}{" "}
      <Anchor component={Link} to={pathIn(mine.id, "admin/mine")} inherit underline="always">
        {t("Allow self-review")}
      </Anchor>
    </Text>
  );
}
