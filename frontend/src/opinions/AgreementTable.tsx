import { Anchor, Paper, Table } from "@mantine/core";
import { Link } from "react-router";

import type { Schemas } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { placeOf } from "../faces/states";
import { t } from "../language";
import { dayOf, percent, score } from "../ui/format";
import { FIGURES } from "./Meanings";

export function AgreementTable({ agreements }: { agreements: Schemas["ListedAgreement"][] }) {
  const mine = useMine();
  return (
    <Paper px="xs">
      <Table aria-label={t("Finished opinions")} tabularNums>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t("Face")}</Table.Th>
            <Table.Th>{t("Level and heading")}</Table.Th>
            <Table.Th>{t("Second geologist")}</Table.Th>
            <Table.Th>{t("Finished on")}</Table.Th>
            {Object.values(FIGURES).map((label) => (
              <Table.Th key={label} ta="end" w={120}>
                {label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {agreements.map(({ id, face, author, finished_at, iou, draft_iou, coverage }) => (
            <Table.Tr key={id}>
              <Table.Td py={0} style={{ overflowWrap: "anywhere" }}>
                <Anchor component={Link} to={pathIn(mine.id, `opinions/${id}`)} inherit display="block" py={12}>
                  {face.name}
                </Anchor>
              </Table.Td>
              <Table.Td>{placeOf(face)}</Table.Td>
              <Table.Td>{author}</Table.Td>
              <Table.Td>{dayOf(finished_at, mine.time_zone)}</Table.Td>
              <Table.Td ta="end">{score(iou)}</Table.Td>
              <Table.Td ta="end">{score(draft_iou)}</Table.Td>
              <Table.Td ta="end">{percent(coverage)}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}
