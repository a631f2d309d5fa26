import { Button, Text, Tooltip } from "@mantine/core";
import { Link } from "react-router";

import { useIsOffline } from "../api/connection";
import { can, pathIn, useMine } from "../app/mine";
import { STATES } from "../faces/states";
import { t } from "../language";
import { NextFace } from "./NextFace";
import type { OpenMap } from "./openMap";
import { QueuedDrawing } from "./QueuedDrawing";
import { Revise } from "./Revise";
import { usePageKeys } from "./usePageKeys";

interface SubmitProps {
  onSubmit: () => void;
  /** The id of the drawing whose submission is on its way. */
  submitting: string | undefined;
  /** Its photo has to go first, which may take long or be refused. */
  isOnServer: boolean;
}

/** What this person can do with the face in the state that it is in. */
export function NextStep({ open, ...submit }: SubmitProps & { open: OpenMap }) {
  const mine = useMine();
  const { state } = open.map;
  if (state === "in_review") {
    return (
      <>
        {can(mine, "review") ? (
          <Button component={Link} to={pathIn(mine.id, `review/${open.face.id}`)}>
            {t("Review this map")}
          </Button>
        ) : (
          <Text size="sm" c="dimmed">
            {t("Waiting for a reviewer.")}
          </Text>
        )}
        {can(mine, "map") && <NextFace after={open.face.id} />}
      </>
    );
  }
  if (!can(mine, "map")) return null;
  return STATES[state].isEditable ? <Submit {...submit} /> : <Revise open={open} />;
}

function Submit({ onSubmit, submitting, isOnServer }: SubmitProps) {
  const isOffline = useIsOffline();
  usePageKeys({ "mod+Enter": () => !submitting && onSubmit() });
  if (submitting && (isOffline || !isOnServer)) {
    return <QueuedDrawing drawingId={submitting} status={t("This map goes to review as soon as the server has it.")} />;
  }
  return (
    <Tooltip label={t("Ctrl+Enter")} position="left" openDelay={300}>
      <Button loading={!!submitting} aria-keyshortcuts="Control+Enter" onClick={onSubmit}>
        {t("Submit for review")}
      </Button>
    </Tooltip>
  );
}
