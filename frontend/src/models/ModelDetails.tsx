import { Anchor, SimpleGrid, Stack, Table, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";

import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { t } from "../language";
import { percent, score } from "../ui/format";
import { LearningCurve, ReliabilityPlot } from "./Charts";
import { FaceStrip } from "./FaceStrip";
import { NamedClass } from "./NamedClass";
import { DomainScores, ObjectScores } from "./Scores";

export function ModelDetails({ model }: { model: Schemas["Model"] }) {
  const mine = useMine();
  const { unet, detector, scores } = model;
  return (
    <>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
        <Stage title={t("3. Domains, by the U-Net")} stage={unet} measure="IoU">
          {scores && <DomainScores scores={scores} />}
        </Stage>
        <Stage title={t("4. Objects, by the detector")} stage={detector} measure="mAP">
          {scores && <ObjectScores scores={scores} />}
        </Stage>
      </SimpleGrid>
      {scores && <Trust scores={scores} isCalibrated={model.photos.validation > 0} />}
      <Text size="sm" c="dimmed">
        {t("{minutes, plural, one {# minute} other {# minutes}} allowed · seed {seed}", {
          minutes: model.minutes,
          seed: model.seed,
        })}{" "}
        · {model.precision} ·{" "}
        <Anchor
          inherit
          underline="always"
          href={`/api/v1/mines/${mine.id}/models/${model.id}/snapshot`}
          download={`model-${model.number}.json`}
        >
          {t("Download its photo list, classes and settings")}
        </Anchor>
      </Text>
    </>
  );
}

interface StageProps {
  title: string;
  stage: Schemas["Stage"] | null;
  measure: string;
  children: ReactNode;
}

function Stage({ title, stage, measure, children }: StageProps) {
  return (
    <Stack gap="xs" miw={0}>
      <Title order={3}>{title}</Title>
      <Text size="sm" c="dimmed">
        {stage
          ? t(
              "{photos, plural, one {# photo} other {# photos}}, {steps, plural, one {# step} other {# steps}}, kept at step {kept, number} · {backbone}",
              { photos: stage.photos, steps: stage.steps, kept: stage.kept_step, backbone: stage.backbone },
            )
          : t("There were no such labels to learn from.")}
      </Text>
      {stage && stage.curve.length > 1 && <LearningCurve stage={stage} measure={measure} />}
      {children}
    </Stack>
  );
}

function Trust({ scores, isCalibrated }: { scores: Schemas["Scores"]; isCalibrated: boolean }) {
  const { reliability, worst, odd_photos, miou } = scores;
  const faces = worst.map((each) => ({
    id: each.face,
    thumbnail: each.thumbnail,
    caption:
      miou === null ? `mAP ${score(each.score)}` : t("{share} of its area right", { share: percent(each.score) }),
  }));
  return (
    <>
      <Title order={3}>{t("5. The combined map: how far to trust it")}</Title>
      <Text size="sm" c="dimmed">
        {reliability &&
          !isCalibrated &&
          t("Its confidence is not calibrated, as no photos were held out for validation.")}{" "}
        {t("{count, plural, one {# test photo} other {# test photos}} flagged as unlike the training photos.", {
          count: odd_photos,
        })}
      </Text>
      {reliability && (
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl" style={{ alignItems: "start" }}>
          <ReliabilityPlot bins={reliability.bins} />
          <Table
            tabularNums
            data={{
              head: [t("Where"), t("Confidence error")],
              body: [
                [t("Near contacts"), score(reliability.near_contacts, 3)],
                ...reliability.domains.map(({ class_id, ece }) => [
                  <NamedClass kind="domain" id={class_id} />,
                  score(ece, 3),
                ]),
              ],
            }}
          />
        </SimpleGrid>
      )}
      <FaceStrip title={t("Its worst test photos")} faces={faces} />
    </>
  );
}
