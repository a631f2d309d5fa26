import { Button, Group, Modal, Text } from "@mantine/core";
import { useEffect } from "react";
import { useBlocker } from "react-router";

import { useStore } from "../ui/Store";
import { useUnloadWarning } from "../ui/useUnloadWarning";
import type { OpenMap } from "./openMap";

/** Holds a move to another page until the drawing is saved, and asks if it cannot be. */
export function LeaveGuard({ autosave, hasOpenPolygon }: Pick<OpenMap, "autosave"> & { hasOpenPolygon: boolean }) {
  const hasWork = () => hasOpenPolygon || !autosave.isSaved;
  useUnloadWarning(hasWork);
  const blocker = useBlocker(hasWork);
  const { kind } = useStore(autosave.status);
  const isBlocked = blocker.state === "blocked";
  useEffect(() => {
    if (isBlocked) void autosave.flush();
  }, [isBlocked, autosave]);
  useEffect(() => {
    if (kind === "saved" && !hasOpenPolygon) blocker.proceed?.();
  }, [kind, hasOpenPolygon, blocker]);

  const mustAsk = hasOpenPolygon || (kind !== "saving" && kind !== "saved");
  const stay = () => blocker.reset?.();
  return (
    <Modal opened={isBlocked && mustAsk} onClose={stay} title="This map is not saved">
      <Text size="sm">
        If you leave now, {hasOpenPolygon ? "the polygon that you are drawing is" : "your latest changes are"} lost.
      </Text>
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
