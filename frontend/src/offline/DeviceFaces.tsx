import { Group, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";

import type { Face } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { placeOf, StateBadge } from "../faces/states";
import classes from "./offline.module.css";
import { usePendingFaces } from "./pending";
import { UnsentBadge } from "./UnsentBadge";

export function DeviceFaces({ title, faces, children }: { title: string; faces: Face[]; children?: ReactNode }) {
  const mine = useMine();
  const pending = usePendingFaces();
  const siblings = faces.map(({ id }) => id);
  return (
    <Stack component="section" gap="xs">
      <Title order={2}>{title}</Title>
      {children}
      <ul className={classes.faces} aria-label={title}>
        {faces.map((face) => {
          const work = pending.find(({ faceId }) => faceId === face.id);
          return (
            <li key={face.id}>
              <Link to={pathIn(mine.id, `faces/${face.id}`)} state={siblings} className={classes.card}>
                {face.photo.width > 0 ? <img src={face.urls.thumbnail} alt="" loading="lazy" /> : <span />}
                <Stack gap={2} p="xs" miw={0}>
                  <Text size="sm" fw={600} truncate title={face.name}>
                    {face.name}
                  </Text>
                  <Text size="xs" c={work?.problem ? "red.3" : "dimmed"} lineClamp={2}>
                    {work?.problem ?? placeOf(face)}
                  </Text>
                  <Group gap={4} mt="auto">
                    {work?.isUnsent ? <UnsentBadge /> : <StateBadge state={face.state} />}
                  </Group>
                </Stack>
              </Link>
            </li>
          );
        })}
      </ul>
    </Stack>
  );
}
