import { Group, Text } from "@mantine/core";
import { Link } from "react-router";

import type { Face } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { dayOf, moment } from "../ui/format";
import { Generated } from "../ui/Generated";
import classes from "./faces.module.css";
import { placeOf, StateBadge } from "./states";

export function FaceCard({ face, siblings }: { face: Face; siblings: string[] }) {
  const mine = useMine();
  const { taken_at, is_generated } = face.photo;
  return (
    <Link to={pathIn(mine.id, `faces/${face.id}`)} state={siblings} className={classes.card}>
      <img src={face.urls.thumbnail} alt="" loading="lazy" draggable={false} />
      <div className={classes.caption}>
        <Text size="sm" fw={600} truncate title={face.name}>
          {face.name}
        </Text>
        <Group justify="space-between" gap="xs" wrap="nowrap" mt={2} c="dimmed">
          <Text size="xs" truncate>
            {placeOf(face) || t("No heading")}
          </Text>
          <Text size="xs" flex="none">
            {face.kind === "face" && numberOf(face)}
          </Text>
        </Group>
        <Text size="xs" c="dimmed" truncate mt={2}>
          {taken_at
            ? moment(taken_at, mine.time_zone)
            : t("Added {day}", { day: dayOf(face.created_at, mine.time_zone) })}
        </Text>
        <StateBadge state={face.state} pos="absolute" right={8} bottom="calc(100% + 8px)" />
      </div>
      {is_generated && <Generated pos="absolute" top={8} right={8} bg="dark.8" />}
    </Link>
  );
}

function numberOf({ number = "" }: Face): string {
  const isChainage = number.endsWith(" m");
  return number && !isChainage ? t("Face {number}", { number }) : number;
}
