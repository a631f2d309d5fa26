import { Box, Stack } from "@mantine/core";
import { useCallback, useEffect, useEffectEvent, useState } from "react";

import { can, useMine } from "../app/mine";
import type { MapDocument } from "../editor";
import { STATES } from "../faces/states";
import { t } from "../language";
import type { Entries } from "../offline/entries";
import { syncNow } from "../offline/sync";
import { Writer } from "../offline/Writer";
import { notifyProblem } from "../ui/notify";
import { usePageTitle } from "../ui/usePageTitle";
import { Drafting } from "./Drafting";
import { DraftNotes } from "./DraftNotes";
import { FaceEditor } from "./FaceEditor";
import { FaceHeading } from "./FaceHeading";
import { LeaveGuard } from "./LeaveGuard";
import type { LoadedMap } from "./loading";
import { NextStep } from "./NextStep";
import type { OpenMap } from "./openMap";
import { DrawingRefusals, PhotoRefusal } from "./Refusals";
import { Rejection, useComments } from "./Rejection";
import { SaveIndicator } from "./SaveIndicator";
import { useCatchUp } from "./useCatchUp";
import { useForecast } from "./useForecast";
import { useIsUnsent, useJournal } from "./useJournal";
import { useKeepFace } from "./useKeepFace";
import { Versions } from "./Versions";

type Props = Pick<OpenMap, "face" | "replace" | "reload"> & { loaded: LoadedMap };

/** One loading of a face's map, from its first change to its submission. */
export function Workspace({ face, loaded: { map, resumed, isUnchecked = false }, replace, reload }: Props) {
  const mine = useMine();
  usePageTitle(face.name);
  const open: OpenMap = { mineId: mine.id, face, map, replace, reload };
  const [writer] = useState(
    () => new Writer({ mineId: mine.id, faceId: face.id, faceName: face.name, ...map }, resumed),
  );
  const isOnServer = !useIsUnsent(face.id);
  const ownDrawing = ({ drawings }: Entries) => drawings.find(({ id }) => id === writer.drawingId);
  const submission = useJournal((entries) => ownDrawing(entries)?.submission);
  const isInConflict = useJournal((entries) => ownDrawing(entries)?.isInConflict);
  const showSubmitted = useEffectEvent(reload);
  useEffect(() => {
    if (submission === "done") showSubmitted();
  }, [submission]);

  const [hasOpenPolygon, setHasOpenPolygon] = useState(false);
  const [hasDrawn, setHasDrawn] = useState(!!resumed);
  const onChange = useCallback(
    (document: MapDocument) => {
      setHasDrawn(true);
      void writer.change(document);
    },
    [writer],
  );
  const onSubmit = () => {
    if (hasOpenPolygon) notifyProblem({ message: t("Close or cancel the polygon before you submit.") });
    else if (isInConflict) notifyProblem({ message: t("Choose a version before you submit.") });
    else void writer.submit().then(syncNow);
  };

  const isUntouched = isOnServer && !hasDrawn && !submission;
  useCatchUp(open, isUnchecked && isUntouched && !hasOpenPolygon);
  useKeepFace(open);

  const comments = useComments(face, map);
  const { contacts } = useForecast(face.id, map);
  const isEditable = STATES[map.state].isEditable && can(mine, "map");
  const awaitsDraft = (map.state === "uploaded" || map.state === "drafted") && isUntouched;
  const panel = (
    <Stack gap="xs">
      <FaceHeading face={face} state={map.state} />
      {map.state === "rejected" && <Rejection face={face} />}
      {awaitsDraft && <Drafting {...open} mayLoad={!hasOpenPolygon} />}
      {map.state === "drafted" && <DraftNotes map={map} />}
      <PhotoRefusal face={face} />
      <DrawingRefusals {...open} />
      <Versions {...open} />
      <NextStep open={open} onSubmit={onSubmit} submitting={submission && writer.drawingId} isOnServer={isOnServer} />
      {isEditable && <SaveIndicator faceId={face.id} writer={writer} />}
    </Stack>
  );
  return (
    <Box h="calc(100dvh - var(--header-height))">
      <FaceEditor
        face={face}
        map={map}
        readOnly={!isEditable || !!submission}
        onChange={onChange}
        onOpenPolygon={setHasOpenPolygon}
        panel={panel}
        forecast={contacts}
        {...comments}
      />
      <LeaveGuard writer={writer} hasOpenPolygon={hasOpenPolygon} />
    </Box>
  );
}
