import { Button, Group, Modal, Text } from "@mantine/core";
import { useEffect } from "react";
import { useBlocker } from "react-router";

import { useStore } from "../ui/Store";
import type { OpenMap } from "./openMap";

/** Holds a move to another page until the drawing is saved, and asks if it cannot be. */
export function LeaveGuard({ autosave }: Pick<OpenMap, "autosave">) {
  const blocker = useBlocker(() => !autosave.isSaved);
  const { kind } = useStore(autosave.status);
  const isBlocked = blocker.state === "blocked";
  useEffect(() => {
    if (isBlocked) void autosave.flush();
  }, [isBlocked, autosave]);
  useEffect(() => {
    if (kind === "saved") blocker.proceed?.();
  }, [kind, blocker]);

  const stay = () => blocker.reset?.();
  return (
    <Modal opened={isBlocked && kind !== "saving" && kind !== "saved"} onClose={stay} title="This map is not saved">
      <Text size="sm">If you leave now, your latest changes are lost.</Text>
      <Group grow mt="md">
        <Button variant="default" onClick={() => blocker.proceed?.()}>
          Leave anyway
        </Button>
        <Button data-autofocus onClick={stay}>
          Stay
        </Button>
      </Group>
    </Modal>
  );
}
