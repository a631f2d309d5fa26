import { Button, Menu } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";

import { useMine } from "../app/mine";
import { t } from "../language";
import { queryOf, searchOf, type Selection, useAddress } from "./address";

const OF_REPORT = [
  { label: t("Every table, for Excel (xlsx)"), file: "xlsx" },
  { label: t("Summary (CSV)"), file: "csv", table: "summary" },
  { label: t("By day or week (CSV)"), file: "csv", table: "series" },
  { label: t("Each face (CSV)"), file: "csv", table: "faces" },
];
const OF_SELECTION = [
  { label: t("These faces, for Excel (xlsx)"), file: "xlsx", table: "faces" },
  { label: t("These faces (CSV)"), file: "csv", table: "faces" },
];

export function ExportMenu({ selection }: { selection?: Selection }) {
  const mine = useMine();
  const query = { ...queryOf(useAddress().filters, selection), of: selection?.of };
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={18} aria-hidden />}>
          {t("Export")}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {(selection ? OF_SELECTION : OF_REPORT).map(({ label, ...kind }) => (
          <Menu.Item
            key={label}
            component="a"
            href={`/api/v1/mines/${mine.id}/kpis/export${searchOf({ ...query, ...kind })}`}
            download
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
