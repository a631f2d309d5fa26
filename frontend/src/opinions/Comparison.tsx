import { Group, Paper, SimpleGrid, Stack, Title } from "@mantine/core";

import type { Schemas } from "../api/types";
import { classesOf, useMine } from "../app/mine";
import { MapPicture } from "../face/MapPicture";
import { t } from "../language";
import { ClassName } from "../ui/ClassName";
import { Figure } from "../ui/Figure";
import { percent, score } from "../ui/format";
import { bareFace, bareMap } from "./bare";
import { FIGURES, Meanings } from "./Meanings";
import type { Opinion } from "./requests";

/** Of the domains alone, which are all that is scored. */
export function Comparison({ opinion, result }: { opinion: Opinion; result: Schemas["OpinionResult"] }) {
  const maps = [
    { title: t("Second opinion by {name}", { name: result.author }), regions: opinion.document.regions },
    { title: t("The accepted map that it was compared with"), regions: result.accepted.regions },
  ];
  const shown = new Set(maps.flatMap(({ regions }) => regions.map(({ class_id }) => class_id)));
  const domains = classesOf(useMine(), "domain").filter(({ class_id }) => shown.has(class_id));
  return (
    <>
      <Paper p="md">
        <SimpleGrid cols={3}>
          <Figure label={FIGURES.iou} value={score(result.iou)} />
          <Figure label={FIGURES.draft} value={score(result.draft_iou)} />
          <Figure label={FIGURES.coverage} value={percent(result.coverage)} />
        </SimpleGrid>
      </Paper>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {maps.map(({ title, regions }) => (
          <Stack key={title} gap="xs" component={Paper} p="md" justify="space-between">
            <Title order={2} size="h3">
              {title}
            </Title>
            <MapPicture face={bareFace(opinion)} map={bareMap({ regions, objects: [] })} label={title} />
          </Stack>
        ))}
      </SimpleGrid>
      <Group fz="sm">
        {domains.map(({ id, name, colour }) => (
          <ClassName key={id} name={name} colour={colour} />
        ))}
      </Group>
      <Meanings />
    </>
  );
}
