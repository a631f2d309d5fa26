import { ActionIcon, Button, Group, Menu, Tooltip } from "@mantine/core";
import { IconCube, IconDownload, IconMapPinCheck, IconMapPinOff, IconMapPinQuestion } from "@tabler/icons-react";
import { Link } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { FaceExports } from "../exports/FaceExports";
import { t } from "../language";
import { usePlacement } from "./usePlacement";

const ICON_BUTTON = { size: "var(--target)", variant: "subtle", color: "gray" };
const STATUSES = {
  none: { label: t("Not placed yet"), Icon: IconMapPinOff, color: "gray" },
  provisional: { label: t("Provisional place"), Icon: IconMapPinQuestion, color: "orange" },
  surveyed: { label: t("Placed by survey"), Icon: IconMapPinCheck, color: "gray" },
};

/** Whether the face has its place in the mine, and the ways from it to the survey, the 3D view and the exports. */
export function FaceLinks({ faceId }: { faceId: string }) {
  const mineId = useMine().id;
  const placement = usePlacement(faceId);
  const { label, Icon, color } = STATUSES[placement ? (placement.is_provisional ? "provisional" : "surveyed") : "none"];
  return (
    <Group gap={0} mx={-8} wrap="nowrap" mih="var(--target)">
      {placement !== undefined && (
        <Button
          component={Link}
          to={pathIn(mineId, `faces/${faceId}/survey`)}
          {...{ variant: "subtle", color, px: 8, fw: 500, miw: 0 }}
          leftSection={<Icon size={18} aria-hidden />}
        >
          {label}
        </Button>
      )}
      <Group gap={0} ml="auto" wrap="nowrap">
        {placement && (
          <Tooltip label={t("Show in 3D")} openDelay={300}>
            <ActionIcon
              component={Link}
              to={pathIn(mineId, `3d?face=${faceId}`)}
              aria-label={t("Show in 3D")}
              {...ICON_BUTTON}
            >
              <IconCube size={20} aria-hidden />
            </ActionIcon>
          </Tooltip>
        )}
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon aria-label={t("Face sheet and exports")} title={t("Face sheet and exports")} {...ICON_BUTTON}>
              <IconDownload size={20} aria-hidden />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            <FaceExports faceId={faceId} />
          </Menu.Dropdown>
        </Menu>
      </Group>
    </Group>
  );
}
