import { Alert } from "@mantine/core";

import type { FaceDetail } from "../api/types";
import { EventSummary } from "./History";

export function Rejection({ face }: { face: FaceDetail }) {
  const event = face.history.findLast(({ kind }) => kind === "rejected");
  if (!event) return null;
  return (
    <Alert color="red" p="sm">
      <EventSummary event={event} />
    </Alert>
  );
}
