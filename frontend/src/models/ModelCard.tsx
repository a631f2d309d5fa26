import { Badge, Button, Group, Paper, Stack, Text, Title } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";

import { answer, api, itemInMine } from "../api/client";
import type { Schemas } from "../api/types";
import { can, useMine } from "../app/mine";
import { count, moment } from "../ui/format";
import { Generated } from "../ui/Generated";
import { notifyProblem } from "../ui/notify";
import { ModelDetails } from "./ModelDetails";
import { MeanScores } from "./Scores";

export function ModelCard({ model, startsOpen }: { model: Schemas["Model"]; startsOpen: boolean }) {
  const mine = useMine();
  const [isOpen, { toggle }] = useDisclosure(startsOpen);
  const makeLive = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/mines/{mine_id}/models/{id}/make-live", itemInMine(mine.id, model.id))),
    onError: notifyProblem,
  });
  const { train, validation, test } = model.photos;
  return (
    <Paper component="section" aria-label={`Model ${model.number}`} p="md">
      <Group align="start" wrap="nowrap" gap="xs">
        <Stack gap={4} flex={1}>
          <Group gap="xs">
            <Title order={2}>Model {model.number}</Title>
            {model.is_live && <Badge variant="filled">Live</Badge>}
            {mine.is_generated && model.scores && <Generated>Scored on generated photos</Generated>}
          </Group>
          <Text size="sm">{model.verdict}</Text>
          <Text size="sm" c="dimmed">
            {moment(model.created_at, mine.time_zone)} · {model.device.toUpperCase()} · {count(train, "photo")} for
            training, {validation} for validation, {test} for testing
            {model.started_from !== null && ` · started from model ${model.started_from}`}
          </Text>
        </Stack>
        <Button variant="subtle" color="gray" aria-expanded={isOpen} onClick={toggle}>
          {isOpen ? "Hide details" : "Show details"}
        </Button>
        {!model.is_live && can(mine, "train") && (
          <Button variant="default" loading={makeLive.isPending} onClick={() => makeLive.mutate()}>
            Make live
          </Button>
        )}
      </Group>
      <Stack mt="md">
        {model.scores ? (
          <MeanScores scores={model.scores} />
        ) : (
          <Text size="sm">
            No scores, and its confidence is not calibrated: there were too few photos to hold any out. It takes at
            least 8 labelled faces, from more than one heading if their headings are named.
          </Text>
        )}
        {isOpen && <ModelDetails model={model} />}
      </Stack>
    </Paper>
  );
}
