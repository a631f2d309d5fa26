import { Box, Stack } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { useCallback, useState } from "react";

import { can, useMine } from "../app/mine";
import type { MapDocument } from "../editor";
import { STATES } from "../faces/states";
import { notifyProblem } from "../ui/notify";
import { Drafting } from "./Drafting";
import { DraftNotes } from "./DraftNotes";
import { FaceEditor } from "./FaceEditor";
import { FaceHeading } from "./FaceHeading";
import { LeaveGuard } from "./LeaveGuard";
import { NextStep } from "./NextStep";
import type { OpenMap } from "./openMap";
import { Rejection } from "./Rejection";
import { SaveIndicator, SaveProblem } from "./SaveStatus";
import { useAutosave } from "./useAutosave";
import { useSubmit } from "./useSubmit";

/** One loading of a face's map, from its first change to its submission. */
export function Workspace({ face, map, replace }: Pick<OpenMap, "face" | "map" | "replace">) {
  const mine = useMine();
  useDocumentTitle(`${face.name} · Lithoface`);
  const autosave = useAutosave(mine.id, face.id, map);
  const open: OpenMap = { mineId: mine.id, face, map, autosave, replace };
  const submit = useSubmit(open);
  const isEditable = STATES[map.state].isEditable && can(mine, "map");

  const [hasOpenPolygon, setHasOpenPolygon] = useState(false);
  const [hasDrawn, setHasDrawn] = useState(false);
  const onChange = useCallback(
    (document: MapDocument) => {
      setHasDrawn(true);
      autosave.change(document);
    },
    [autosave],
  );
  const onSubmit = () => {
    if (hasOpenPolygon) notifyProblem({ message: "Close or cancel the polygon before you submit." });
    else submit.mutate();
  };

  const awaitsDraft = (map.state === "uploaded" || map.state === "drafted") && !hasDrawn;
  const panel = (
    <Stack gap="xs">
      <FaceHeading face={face} state={map.state} />
      {map.state === "rejected" && <Rejection face={face} />}
      {awaitsDraft && <Drafting {...open} mayLoad={!hasOpenPolygon} />}
      <DraftNotes map={map} />
      <SaveProblem {...open} />
      <NextStep open={open} onSubmit={onSubmit} isSubmitting={submit.isPending} />
      {isEditable && <SaveIndicator autosave={autosave} />}
    </Stack>
  );
  return (
    <Box h="calc(100dvh - var(--header-height))">
      <FaceEditor
        face={face}
        map={map}
        readOnly={!isEditable || submit.isPending}
        onChange={onChange}
        onOpenPolygon={setHasOpenPolygon}
        panel={panel}
      />
      <LeaveGuard autosave={autosave} hasOpenPolygon={hasOpenPolygon} />
    </Box>
  );
}
