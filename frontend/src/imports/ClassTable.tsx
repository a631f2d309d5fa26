import { NativeSelect, type NativeSelectProps, Table, Text } from "@mantine/core";

import type { Mine } from "../api/types";
import { can, classesOf, useMine } from "../app/mine";
import { t } from "../language";
import { amount } from "../ui/format";
import { type FoundClass, SKIP, target } from "./choices";

interface Props {
  classes: FoundClass[];
  inputOf: (row: number) => NativeSelectProps;
}

export function ClassTable({ classes, inputOf }: Props) {
  const mine = useMine();
  return (
    <Table aria-label={t("Classes")}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t("In the files")}</Table.Th>
          <Table.Th ta="right">{t("Shapes")}</Table.Th>
          <Table.Th ta="right">{t("Photos")}</Table.Th>
          <Table.Th w="40%">{t("Becomes")}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {classes.map((found, row) => {
          const form = found.found_as === "object" ? t("boxes") : t("areas");
          return (
            <Table.Tr key={row}>
              <Table.Th scope="row" style={{ overflowWrap: "anywhere" }}>
                {found.name}{" "}
                <Text span size="sm" c="dimmed">
                  {form}
                </Text>
              </Table.Th>
              <Table.Td ta="right">{amount(found.shapes)}</Table.Td>
              <Table.Td ta="right">{amount(found.photos)}</Table.Td>
              <Table.Td>
                <NativeSelect aria-label={`${found.name} (${form})`} required {...inputOf(row)}>
                  <option value="" hidden>
                    {t("Choose…")}
                  </option>
                  <optgroup label={t("Domains")}>
                    {options(mine, found, "domain", t("New domain: {name}", { name: found.name }))}
                  </optgroup>
                  <optgroup label={t("Objects")}>
                    {options(mine, found, "object", t("New object class: {name}", { name: found.name }))}
                  </optgroup>
                  <option value={SKIP}>{t("Skip it")}</option>
                </NativeSelect>
              </Table.Td>
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}

function options(mine: Mine, found: FoundClass, kind: FoundClass["kind"], asNew: string) {
  const match = found.kind === kind ? found.class_id : null;
  const choices: [number | null, string][] = classesOf(mine, kind)
    .filter(({ retired, class_id }) => !retired || class_id === match)
    .map(({ class_id, name, retired }) => [class_id, retired ? t("{name} (retired)", { name }) : name]);
  if (can(mine, "administer") && match === null) choices.push([null, asNew]);
  return choices.map(([id, label]) => (
    <option key={id} value={target(kind, id)}>
      {label}
    </option>
  ));
}
