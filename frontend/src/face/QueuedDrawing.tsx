import { Button, Text } from "@mantine/core";

import { t } from "../language";
import { takeBackSubmission } from "../offline/drawings";

/** A finished drawing that waits for the server. `status` says what happens when it arrives. */
export function QueuedDrawing({ drawingId, status }: { drawingId: string; status: string }) {
  return (
    <>
      <Text size="sm" role="status">
        {status}
      </Text>
      <Button variant="default" onClick={() => void takeBackSubmission(drawingId)}>
        {t("Keep drawing")}
      </Button>
    </>
  );
}
