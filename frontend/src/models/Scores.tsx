import { Group, Progress, SimpleGrid, Table } from "@mantine/core";

import type { MapClass, Schemas } from "../api/types";
import { classesOf, useMine } from "../app/mine";
import { ClassName } from "../ui/ClassName";
import { Figure } from "../ui/Figure";
import { NO_VALUE } from "../ui/format";

interface Props {
  scores: Schemas["Scores"];
}

const score = (value: number | null) => value?.toFixed(2) ?? NO_VALUE;

export function MeanScores({ scores }: Props) {
  return (
    <SimpleGrid cols={3}>
      <Figure label="Mean IoU" value={score(scores.miou)} />
      <Figure label="Mean Dice" value={score(scores.dice)} />
      <Figure label="mAP@0.5" value={score(scores.map50)} />
    </SimpleGrid>
  );
}

export function ClassScores({ scores: { domains, objects } }: Props) {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl">
      <ScoreTable
        kind="domain"
        head={["Domain", "IoU", "Dice"]}
        rows={domains.map((each) => ({ ...each, main: each.iou, beside: score(each.dice) }))}
      />
      <ScoreTable
        kind="object"
        head={["Object", "AP", "Boxes"]}
        rows={objects.map((each) => ({ ...each, main: each.ap50, beside: String(each.boxes) }))}
      />
    </SimpleGrid>
  );
}

interface TableProps {
  kind: MapClass["kind"];
  head: string[];
  rows: { class_id: number; name: string; main: number; beside: string }[];
}

function ScoreTable({ kind, head, rows }: TableProps) {
  const classes = classesOf(useMine(), kind);
  if (rows.length === 0) return null;
  const body = rows.map(({ class_id, name, main, beside }) => [
    <ClassName name={name} colour={classes.find((each) => each.class_id === class_id)?.colour} />,
    <Group gap="xs" wrap="nowrap">
      {score(main)}
      <Progress value={main * 100} w={100} size="sm" aria-hidden />
    </Group>,
    beside,
  ]);
  return (
    <div>
      <Table data={{ head, body }} tabularNums />
    </div>
  );
}
