import { Alert, Button, Modal, NavLink, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconAlertTriangle, IconCloudCheck, IconCloudOff, IconCloudUpload } from "@tabler/icons-react";
import { Link } from "react-router";

import { useIsOffline } from "../api/connection";
import { pathIn } from "../app/mine";
import { t } from "../language";
import { useStore } from "../ui/Store";
import { isPersistent, whyNoOfflineUse } from "./device";
import { storageProblem } from "./journal";
import classes from "./offline.module.css";
import { type PendingFace, usePendingFaces } from "./pending";

/** Says in the header whether the server has everything, and opens the list of what it lacks. */
export function SyncStatus() {
  const faces = usePendingFaces();
  const isOffline = useIsOffline();
  const hasNoStorage = useStore(storageProblem) !== null;
  const [opened, { open, close }] = useDisclosure();
  const { label, Icon, colour } = summaryOf(faces, isOffline, hasNoStorage);
  return (
    <>
      <Button
        variant="subtle"
        color="gray"
        c={colour}
        className={classes.status}
        leftSection={<Icon size={20} stroke={1.5} aria-hidden />}
        aria-label={t("Sync: {state}", { state: label })}
        onClick={open}
      >
        <Text span inherit truncate lh="md" visibleFrom={isOffline ? "sm" : "lg"}>
          {label}
        </Text>
      </Button>
      <Modal opened={opened} onClose={close} title={t("Work on this device")}>
        <Details faces={faces} close={close} />
      </Modal>
    </>
  );
}

function summaryOf(faces: PendingFace[], isOffline: boolean, hasNoStorage: boolean) {
  const count = faces.length;
  if (hasNoStorage || faces.some(({ problem }) => problem)) {
    return { label: t("Needs attention"), Icon: IconAlertTriangle, colour: "red.3" };
  }
  if (isOffline) {
    const label = t("{count, plural, =0 {No network} other {No network, # to send}}", { count });
    return { label, Icon: IconCloudOff, colour: "yellow.4" };
  }
  if (count > 0) return { label: t("{count} to send", { count }), Icon: IconCloudUpload, colour: "dimmed" };
  return { label: t("Synced"), Icon: IconCloudCheck, colour: "dimmed" };
}

function Details({ faces, close }: { faces: PendingFace[]; close: () => void }) {
  const problem = useStore(storageProblem);
  const mayBeCleared = !useStore(isPersistent);
  const isOffline = useIsOffline();
  const obstacle = whyNoOfflineUse();
  return (
    <Stack gap="sm">
      {problem && <Alert color="red">{problem}</Alert>}
      {faces.length === 0 && <Text size="sm">{t("The server has all your work.")}</Text>}
      {isOffline && (
        <Text size="sm">{t("There is no network. Your work is sent when it returns, while this app is open.")}</Text>
      )}
      {faces.map((face) => (
        <NavLink
          key={face.faceId}
          component={Link}
          to={pathIn(face.mineId, `${face.isOpinion ? "opinions" : "faces"}/${face.faceId}`)}
          label={face.name}
          description={face.problem ?? t("Not sent yet")}
          leftSection={face.problem ? <IconAlertTriangle size={20} /> : <IconCloudUpload size={20} />}
          onClick={close}
        />
      ))}
      {obstacle && <Alert color="yellow">{obstacle}</Alert>}
      {!obstacle && mayBeCleared && (
        <Text size="sm" c="dimmed">
          {t("The browser may clear unsent work if this device runs out of room. Install the app to prevent that.")}
        </Text>
      )}
    </Stack>
  );
}
