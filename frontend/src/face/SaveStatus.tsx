import { Alert, Button, Group, Stack } from "@mantine/core";
import { IconAlertTriangle, IconCheck, IconDots } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";

import type { FaceMap } from "../api/types";
import { notifyProblem } from "../ui/notify";
import { useStore } from "../ui/Store";
import { fetchMap, type OpenMap } from "./openMap";

const NOT_SAVED = { label: "Not saved", Icon: IconAlertTriangle, colour: "red.4" };
const LOOKS = {
  saved: { label: "Saved", Icon: IconCheck, colour: "dimmed" },
  saving: { label: "Saving…", Icon: IconDots, colour: "dimmed" },
  retrying: { ...NOT_SAVED, label: "Not saved, retrying" },
  conflict: NOT_SAVED,
  refused: NOT_SAVED,
};

export function SaveIndicator({ autosave }: Pick<OpenMap, "autosave">) {
  const { label, Icon, colour } = LOOKS[useStore(autosave.status).kind];
  return (
    <Group gap={6} c={colour} fz="sm" justify="center" role="status" aria-label="Autosave">
      <Icon size={16} aria-hidden />
      {label}
    </Group>
  );
}

/** The choice that a refused save leaves. Until the user makes it, their drawing stays in the editor. */
export function SaveProblem({ mineId, face, autosave, replace }: OpenMap) {
  const status = useStore(autosave.status);
  const { mutate: withTheirs, isPending } = useMutation({
    mutationFn: async (settle: (theirs: FaceMap) => unknown) => settle(await fetchMap(mineId, face.id)),
    onError: notifyProblem,
  });
  const choice = (label: string, onClick: () => void) => (
    <Button variant="default" disabled={isPending} onClick={onClick}>
      {label}
    </Button>
  );
  if (status.kind === "conflict") {
    return (
      <Alert color="red" p="sm" title="This map was changed somewhere else">
        <Stack gap="xs">
          Only one version can stay. The one that you choose replaces the other.
          {choice("Keep mine", () => withTheirs(({ version }) => autosave.overwrite(version)))}
          {choice("Load theirs", () => withTheirs(replace))}
        </Stack>
      </Alert>
    );
  }
  if (status.kind !== "refused") return null;
  return (
    <Alert color="red" p="sm" title="Your changes are not saved">
      <Stack gap="xs">
        {status.message}
        {choice("Try again", () => void autosave.flush())}
        {choice("Discard my changes", () => withTheirs(replace))}
      </Stack>
    </Alert>
  );
}
