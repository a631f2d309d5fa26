import { Table } from "@mantine/core";

import type { Schemas } from "../api/types";
import { classWithId, useMine } from "../app/mine";
import { t } from "../language";
import { ClassName } from "../ui/ClassName";
import { finePercent } from "../ui/format";

export function DomainAreas({ domains }: { domains: Schemas["DomainShare"][] }) {
  const mine = useMine();
  if (domains.length === 0) return null;
  return (
    <Table tabularNums verticalSpacing={4} aria-label={t("Share of the photo")}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t("Share of the photo")}</Table.Th>
          <Table.Th ta="end">{t("Before")}</Table.Th>
          <Table.Th ta="end">{t("After")}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {domains.map(({ class_id, before, after }) => {
          const domain = classWithId(mine, "domain", class_id);
          return (
            <Table.Tr key={class_id}>
              <Table.Td>
                <ClassName name={domain?.name ?? t("Unknown")} colour={domain?.colour} />
              </Table.Td>
              <Table.Td ta="end">{finePercent(before)}</Table.Td>
              <Table.Td ta="end">{finePercent(after)}</Table.Td>
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}
