import { Anchor, SimpleGrid, Stack, Table, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";

import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { count, percent, score } from "../ui/format";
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
        <Stage title="3. Domains, by the U-Net" stage={unet} measure="IoU">
          {scores && <DomainScores scores={scores} />}
        </Stage>
        <Stage title="4. Objects, by the detector" stage={detector} measure="mAP">
          {scores && <ObjectScores scores={scores} />}
        </Stage>
      </SimpleGrid>
      {scores && <Trust scores={scores} isCalibrated={model.photos.validation > 0} />}
      <Text size="sm" c="dimmed">
        {count(model.minutes, "minute")} allowed · seed {model.seed} · {model.precision} ·{" "}
        <Anchor
          inherit
          href={`/api/v1/mines/${mine.id}/models/${model.id}/snapshot`}
          download={`model-${model.number}.json`}
        >
          Download its photo list, classes and settings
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
          ? `${count(stage.photos, "photo")}, ${count(stage.steps, "step")}, kept at step ${stage.kept_step.toLocaleString("en")} · ${stage.backbone}`
          : "There were no such labels to learn from."}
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
    caption: miou === null ? `mAP ${score(each.score)}` : `${percent(each.score)} of its area right`,
  }));
  return (
    <>
      <Title order={3}>5. The combined map: how far to trust it</Title>
      <Text size="sm" c="dimmed">
        {reliability &&
          !isCalibrated &&
          "Its confidence is not calibrated, as no photos were held out for validation. "}
        {count(odd_photos, "test photo")} flagged as unlike the training photos.
      </Text>
      {reliability && (
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl" style={{ alignItems: "start" }}>
          <ReliabilityPlot bins={reliability.bins} />
          <Table
            tabularNums
            data={{
              head: ["Where", "Confidence error"],
              body: [
                ["Near contacts", score(reliability.near_contacts, 3)],
                ...reliability.domains.map(({ class_id, ece }) => [
                  <NamedClass kind="domain" id={class_id} />,
                  score(ece, 3),
                ]),
              ],
            }}
          />
        </SimpleGrid>
      )}
      <FaceStrip title="Its worst test photos" faces={faces} />
    </>
  );
}
