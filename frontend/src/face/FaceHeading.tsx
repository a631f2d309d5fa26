import { Button, Group } from "@mantine/core";
import { Link } from "react-router";

import type { FaceDetail, FaceState } from "../api/types";
import { can, pathIn, useMine } from "../app/mine";
import { DescriptionForm } from "../faces/DescriptionForm";
import { StateBadge } from "../faces/states";
import { t } from "../language";
import { UnsentBadge } from "../offline/UnsentBadge";
import { DialogButton } from "../ui/DialogButton";
import { FaceLinks } from "./FaceLinks";
import { FaceTitle } from "./FaceTitle";
import { EventAlert } from "./History";
import { Neighbours } from "./Neighbours";
import { useIsUnsent } from "./useJournal";

const QUIET = { variant: "subtle", color: "gray", px: 8, fw: 500 };

export function FaceHeading({ face, state }: { face: FaceDetail; state: FaceState }) {
  const mine = useMine();
  const isUnsent = useIsUnsent(face.id);
  return (
    <div>
      <FaceTitle face={face} badge={isUnsent ? <UnsentBadge /> : <StateBadge state={state} />} />
      <Group gap={0} mt={4} mx={-8} wrap="nowrap">
        {can(mine, "map") && (
          <DialogButton label={t("Edit")} title={t("Edit name and place")} {...QUIET}>
            {(close) => <DescriptionForm face={face} isUnsent={isUnsent} close={close} />}
          </DialogButton>
        )}
        {!isUnsent && (
          <Button component={Link} to={pathIn(mine.id, `faces/${face.id}/history`)} {...QUIET}>
            {t("History")}
          </Button>
        )}
        <Group gap={0} ml="auto" wrap="nowrap">
          <Neighbours faceId={face.id} />
        </Group>
      </Group>
      {!isUnsent && <FaceLinks faceId={face.id} />}
      {(state === "withdrawn" || state === "reopened") && <Withdrawal face={face} />}
    </div>
  );
}

/** It stays on show while the face is mapped again. */
function Withdrawal({ face }: { face: FaceDetail }) {
  const event = face.history.findLast(({ kind }) => ["accepted", "imported", "withdrawn"].includes(kind));
  if (event?.kind !== "withdrawn") return null;
  return <EventAlert event={event} color="orange" mt={4} />;
}
