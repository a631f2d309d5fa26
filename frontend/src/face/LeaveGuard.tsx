import { Button, Group, Modal, Text } from "@mantine/core";
import { useBlocker } from "react-router";

import { t } from "../language";
import type { Writer } from "../offline/Writer";
import { useUnloadWarning } from "../ui/useUnloadWarning";

/** Asks before a half-drawn polygon is left behind. Everything else is in the journal, or is within a moment. */
export function LeaveGuard({ writer, hasOpenPolygon }: { writer: Writer; hasOpenPolygon: boolean }) {
  useUnloadWarning(() => hasOpenPolygon || writer.backlog.get() > 0);
  const blocker = useBlocker(hasOpenPolygon);
  const stay = () => blocker.reset?.();
  return (
    <Modal opened={blocker.state === "blocked"} onClose={stay} title={t("This polygon is not closed")}>
      <Text size="sm">{t("If you leave now, the polygon that you are drawing is lost.")}</Text>
      <Group grow mt="md">
        <Button variant="default" onClick={() => blocker.proceed?.()}>
          {t("Leave anyway")}
        </Button>
        <Button data-autofocus onClick={stay}>
          {t("Stay")}
        </Button>
      </Group>
    </Modal>
  );
}
