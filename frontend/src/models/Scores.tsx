import { Group, Progress, SimpleGrid, Table } from "@mantine/core";

import type { MapClass, Schemas } from "../api/types";
import { t } from "../language";
import { Figure } from "../ui/Figure";
import { amount, score } from "../ui/format";
import { NamedClass } from "./NamedClass";

interface Props {
  scores: Schemas["Scores"];
}

export function MeanScores({ scores }: Props) {
  return (
    <SimpleGrid cols={{ base: 2, sm: 4 }}>
      <Figure label={t("Mean IoU")} value={score(scores.miou)} />
      <Figure label={t("Mean Dice")} value={score(scores.dice)} />
      <Figure label="mAP@0.5" value={score(scores.map50)} />
      <Figure label={t("Confidence error")} value={score(scores.reliability?.ece ?? null, 3)} />
    </SimpleGrid>
  );
}

export function DomainScores({ scores }: Props) {
  const rows = scores.domains.map((each) => ({ ...each, main: each.iou, beside: score(each.dice) }));
  return <ScoreTable kind="domain" head={[t("Domain"), "IoU", "Dice"]} rows={rows} />;
}

export function ObjectScores({ scores }: Props) {
  const rows = scores.objects.map((each) => ({ ...each, main: each.ap50, beside: amount(each.boxes) }));
  return <ScoreTable kind="object" head={[t("Object"), "AP", t("Boxes")]} rows={rows} />;
}

interface TableProps {
  kind: MapClass["kind"];
  head: string[];
  rows: { class_id: number; main: number; beside: string }[];
}

function ScoreTable({ kind, head, rows }: TableProps) {
  if (rows.length === 0) return null;
  const body = rows.map(({ class_id, main, beside }) => [
    <NamedClass kind={kind} id={class_id} />,
    <Group gap="xs" wrap="nowrap">
      {score(main)}
      <Progress value={main * 100} w={100} size="sm" aria-hidden />
    </Group>,
    beside,
  ]);
  return <Table data={{ head, body }} tabularNums />;
}
