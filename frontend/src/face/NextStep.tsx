import { Button, Text, Tooltip } from "@mantine/core";

import { answer, api, onFace } from "../api/client";
import { can, useMine } from "../app/mine";
import { STATES } from "../faces/states";
import { Confirm } from "../ui/Confirm";
import { DialogButton } from "../ui/DialogButton";
import { Decision } from "./Decision";
import { explainRefusal, type OpenMap } from "./openMap";
import { usePageKeys } from "./usePageKeys";

interface SubmitProps {
  onSubmit: () => void;
  isSubmitting: boolean;
}

/** What this person can do with the face in the state that it is in. */
export function NextStep({ open, ...submit }: SubmitProps & { open: OpenMap }) {
  const mine = useMine();
  const { state, parent } = open.map;
  if (state === "in_review") {
    if (can(mine, "review") && parent) return <Decision open={open} revision={parent} />;
    return (
      <Text size="sm" c="dimmed">
        Waiting for a reviewer.
      </Text>
    );
  }
  if (!can(mine, "map")) return null;
  return STATES[state].isEditable ? <Submit {...submit} /> : <Revise open={open} />;
}

function Submit({ onSubmit, isSubmitting }: SubmitProps) {
  usePageKeys({ "mod+Enter": () => isSubmitting || onSubmit() });
  return (
    <Tooltip label="Ctrl+Enter" position="left" openDelay={300}>
      <Button loading={isSubmitting} aria-keyshortcuts="Control+Enter" onClick={onSubmit}>
        Submit for review
      </Button>
    </Tooltip>
  );
}

function Revise({ open }: { open: OpenMap }) {
  const { mineId, face, map, replace } = open;
  const reopen = () => answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/reopen", onFace(mineId, face.id)));
  return (
    <DialogButton label="Revise">
      {() => (
        <Confirm
          action="Start revising"
          send={reopen}
          onDone={replace}
          onRefused={(error) => void explainRefusal(open, error)}
        >
          You work on a copy. The accepted map stands until a reviewer accepts the new one.
          {map.mask_url && " The imported mask becomes polygons in the copy, which may lose its smallest specks."}
        </Confirm>
      )}
    </DialogButton>
  );
}
