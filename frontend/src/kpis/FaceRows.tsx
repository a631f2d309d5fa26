import { Anchor, Group, Table, Text } from "@mantine/core";
import { Link } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { placeOf } from "../faces/states";
import { t } from "../language";
import { moment, NO_VALUE } from "../ui/format";
import { Generated } from "../ui/Generated";
import { columnsFor, type FaceRow } from "./faceColumns";
import classes from "./kpis.module.css";
import { type Tag, TAGS } from "./tags";

const MARKS: Tag[] = ["too_quick", "own", "revision", "from_upload", "retimed"];

export function FaceRows({ rows, of }: { rows: FaceRow[]; of: Tag[] }) {
  const mine = useMine();
  const columns = columnsFor(of).filter(({ cell }) => rows.some(cell));
  return (
    <Table.ScrollContainer minWidth={720} type="native">
      <Table aria-label={t("Faces")} className={classes.table} horizontalSpacing={5} fz="xs">
        <Table.Thead>
          <Table.Tr>
            {[t("Face"), t("When"), ...columns.map(({ head }) => head)].map((head) => (
              <Table.Th key={head}>{head}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={index}>
              <Table.Th scope="row">
                <Name row={row} />
              </Table.Th>
              <Table.Td miw={90}>{moment(row.at, mine.time_zone)}</Table.Td>
              {columns.map(({ head, cell, isWords }) => (
                <Table.Td key={head} className={isWords ? undefined : classes.amount}>
                  {cell(row) ?? NO_VALUE}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

function Name({ row }: { row: FaceRow }) {
  const mine = useMine();
  return (
    <Group gap={4} py={4}>
      <Anchor component={Link} to={pathIn(mine.id, `faces/${row.id}`)} size="sm" w="100%" mih="var(--target)">
        {row.name}
        <Text component="span" display="block" size="xs" c="dimmed">
          {placeOf({ level: row.level ?? "", heading: row.heading ?? "" })}
        </Text>
      </Anchor>
      {MARKS.filter((tag) => row.tags.includes(tag)).map((tag) => (
        <Text key={tag} size="xs" w="100%" c={tag === "too_quick" ? "orange.4" : "dimmed"}>
          {TAGS[tag]}
        </Text>
      ))}
      {row.is_simulated && <Generated>{t("Simulated")}</Generated>}
    </Group>
  );
}
