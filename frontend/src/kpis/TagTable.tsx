import { Group, Progress } from "@mantine/core";

import type { Schemas } from "../api/types";
import { t } from "../language";
import { amount } from "../ui/format";
import { type Column, FigureTable } from "./FigureTable";
import { Card } from "./Section";
import { nameOf, type Tag } from "./tags";

interface Props<Row> {
  title: string;
  head: string;
  rows: Row[];
  name?: (row: Row) => string;
}

/** Each row is the faces that have some tags. */
export function TagTable<Row extends { tags: Tag[] }>({ title, ...table }: Props<Row> & { columns: Column<Row>[] }) {
  return (
    <Card title={title}>
      <FigureTable label={title} name={(row) => nameOf(row.tags)} selection={(row) => ({ of: row.tags })} {...table} />
    </Card>
  );
}

export function CountTable({ rows, ...table }: Props<Schemas["KpiCount"]>) {
  const counted = rows.filter(({ count }) => count > 0);
  const most = Math.max(...counted.map(({ count }) => count));
  const cell = ({ count }: Schemas["KpiCount"]) => <Bar share={count / most}>{amount(count)}</Bar>;
  return <TagTable rows={counted} columns={[{ head: t("Count"), cell }]} {...table} />;
}

export function Bar({ share, children }: { share: number; children: string }) {
  return (
    <Group gap="xs" justify="end" wrap="nowrap">
      {children}
      <Progress value={share * 100} w={72} bg="transparent" aria-hidden />
    </Group>
  );
}
