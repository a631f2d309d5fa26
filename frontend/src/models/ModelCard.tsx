import { Badge, Button, Group, Paper, Stack, Text, Title } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";

import { answer, api, itemInMine } from "../api/client";
import type { Schemas } from "../api/types";
import { can, useMine } from "../app/mine";
import { t } from "../language";
import { moment } from "../ui/format";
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
  const title = t("Model {number}", { number: model.number });
  const facts = [
    moment(model.created_at, mine.time_zone),
    model.device.toUpperCase(),
    t(
      "{train, plural, one {# photo} other {# photos}} for training, {validation, number} for validation, {test, number} for testing",
      model.photos,
    ),
    model.started_from !== null && t("started from model {number}", { number: model.started_from }),
  ];
  return (
    <Paper component="section" aria-label={title} p="md">
      <Group align="start" gap="xs">
        <Stack gap={4} flex="1 1 20rem">
          <Group gap="xs">
            <Title order={2}>{title}</Title>
            {model.is_live && <Badge variant="filled">{t("Live")}</Badge>}
            {mine.is_generated && model.scores && <Generated>{t("Scored on generated photos")}</Generated>}
          </Group>
          <Text size="sm">{model.verdict}</Text>
          <Text size="sm" c="dimmed">
            {facts.filter(Boolean).join(" · ")}
          </Text>
        </Stack>
        <Button variant="subtle" color="gray" aria-expanded={isOpen} onClick={toggle}>
          {isOpen ? t("Hide details") : t("Show details")}
        </Button>
        <Button
          component="a"
          href={`/api/v1/mines/${mine.id}/models/${model.id}/onnx`}
          download
          variant="subtle"
          color="gray"
        >
          {t("Export as ONNX")}
        </Button>
        {!model.is_live && can(mine, "train") && (
          <Button variant="default" loading={makeLive.isPending} onClick={() => makeLive.mutate()}>
            {t("Make live")}
          </Button>
        )}
      </Group>
      <Stack mt="md">
        {model.scores ? (
          <MeanScores scores={model.scores} />
        ) : (
          <Text size="sm">
            {t(
              "No scores, and its confidence is not calibrated: there were too few photos to hold any out. It takes at least 8 labelled faces, from more than one heading if their headings are named.",
            )}
          </Text>
        )}
        {isOpen && <ModelDetails model={model} />}
      </Stack>
    </Paper>
  );
}
