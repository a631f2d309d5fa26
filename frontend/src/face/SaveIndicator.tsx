import { Alert, Group } from "@mantine/core";
import { IconAlertTriangle, IconCheck, IconDeviceTablet, IconDots } from "@tabler/icons-react";

import { useIsOffline } from "../api/connection";
import { signInExpired } from "../api/expiry";
import { t } from "../language";
import { storageProblem } from "../offline/journal";
import { usePendingFaces } from "../offline/pending";
import type { Writer } from "../offline/Writer";
import { useStore } from "../ui/Store";

const LOOKS = {
  saved: { label: t("Saved"), Icon: IconCheck, colour: "dimmed" },
  saving: { label: t("Saving…"), Icon: IconDots, colour: "dimmed" },
  onDevice: { label: t("Saved on this device"), Icon: IconDeviceTablet, colour: "yellow.4" },
  setAside: { label: t("Saved as another version"), Icon: IconAlertTriangle, colour: "yellow.4" },
  nowhere: { label: t("Not saved"), Icon: IconAlertTriangle, colour: "red.4" },
};

export function SaveIndicator({ faceId, writer }: { faceId: string; writer: Writer }) {
  const problem = useStore(storageProblem);
  const work = usePendingFaces().find((each) => each.faceId === faceId);
  const [isOffline, isExpired, backlog] = [useIsOffline(), useStore(signInExpired), useStore(writer.backlog)];
  const look = () => {
    if (backlog > 0) return LOOKS.saving;
    if (!work?.isUnsent) return work?.isInConflict ? LOOKS.setAside : LOOKS.saved;
    if (!isOffline && !isExpired && !work.isRefused) return LOOKS.saving;
    return problem ? LOOKS.nowhere : LOOKS.onDevice;
  };
  const { label, Icon, colour } = look();
  return (
    <>
      <Group gap={6} c={colour} fz="sm" justify="center" role="status" aria-label={t("Autosave")}>
        <Icon size={16} aria-hidden />
        {label}
      </Group>
      {problem && (
        <Alert color="red" p="sm" title={t("Keep this tab open until the map is saved")}>
          {problem}
        </Alert>
      )}
    </>
  );
}
