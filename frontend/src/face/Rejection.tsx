import { Alert, List, Text } from "@mantine/core";
import { useMemo } from "react";

import { useMine } from "../app/mine";
import type { FaceDetail, FaceMap } from "../api/types";
import type { Pin, Stop } from "../editor";
import { t } from "../language";
import { REJECTION_REASONS } from "../review/reasons";
import { moment } from "../ui/format";
import { Generated } from "../ui/Generated";

function lastRejection({ history }: FaceDetail) {
  return history.findLast(({ kind }) => kind === "rejected");
}

/** Why the map was sent back. Its comments are numbered as on the photo. */
export function Rejection({ face }: { face: FaceDetail }) {
  const { time_zone } = useMine();
  const event = lastRejection(face);
  if (!event) return null;
  const { actor, at, category, note, comments, is_simulated } = event;
  return (
    <Alert color="red" p="sm" title={t("Rejected by {actor}", { actor: actor ?? "" })}>
      <Text size="sm" mah={220} tabIndex={0} component="div" style={{ whiteSpace: "pre-wrap", overflowY: "auto" }}>
        {category && category !== "other" && <strong>{REJECTION_REASONS[category]}</strong>}
        <div>{note}</div>
        <List type="ordered" size="sm">
          {comments.map(({ text }, index) => (
            <List.Item key={index}>{text}</List.Item>
          ))}
        </List>
      </Text>
      <Text size="xs" mt={4} component="div">
        {moment(at, time_zone)} {is_simulated && <Generated>{t("Simulated")}</Generated>}
      </Text>
    </Alert>
  );
}

/** The comments of a face that was sent back, as the editor shows them and steps through them. */
export function useComments(face: FaceDetail, { state }: FaceMap): { pins: Pin[]; stops: Stop[] } {
  const comments = state === "rejected" ? lastRejection(face)?.comments : undefined;
  return useMemo(() => {
    const pins = (comments ?? []) as Pin[];
    return { pins, stops: pins.map(({ point, text }) => ({ box: [...point, ...point], label: text })) };
  }, [comments]);
}
