import { Badge, Box, Stack, Text } from "@mantine/core";
import { useCallback, useEffect, useEffectEvent, useState } from "react";

import { useMine } from "../app/mine";
import type { MapDocument } from "../editor";
import { FaceEditor } from "../face/FaceEditor";
import { FaceTitle } from "../face/FaceTitle";
import { LeaveGuard } from "../face/LeaveGuard";
import { SaveIndicator } from "../face/SaveIndicator";
import { useJournal } from "../face/useJournal";
import { t } from "../language";
import type { StoredDrawing } from "../offline/entries";
import { Writer } from "../offline/Writer";
import { usePageTitle } from "../ui/usePageTitle";
import { bareFace, bareMap } from "./bare";
import { OpinionRefusals } from "./OpinionRefusals";
import { OpinionSteps } from "./OpinionSteps";
import type { Opinion } from "./requests";

interface Props {
  opinion: Opinion;
  resumed: StoredDrawing | undefined;
  reload: () => void;
}

/** One loading of an opinion that waits: the editor on the bare photo. */
export function BlindWorkspace({ opinion, resumed, reload }: Props) {
  const { id, version, face } = opinion;
  const mineId = useMine().id;
  usePageTitle(face.name);
  const [writer] = useState(
    () => new Writer({ mineId, faceId: id, faceName: face.name, isOpinion: true, version, parent: null }, resumed),
  );
  const [map] = useState(() =>
    bareMap(resumed?.document ? (JSON.parse(resumed.document) as Opinion["document"]) : opinion.document),
  );
  const onChange = useCallback((document: MapDocument) => void writer.change(document), [writer]);
  const [hasOpenPolygon, setHasOpenPolygon] = useState(false);
  const submission = useJournal(({ drawings }) => drawings.find((each) => each.id === writer.drawingId)?.submission);
  const showResult = useEffectEvent(reload);
  useEffect(() => {
    if (submission === "done") showResult();
  }, [submission]);

  const panel = (
    <Stack gap="xs">
      <FaceTitle face={face} badge={<Badge>{t("Second opinion")}</Badge>} />
      <Text size="sm">
        {t(
          "Map the domains from the photo alone. This changes no map and no call. You see the accepted map afterwards.",
        )}
      </Text>
      <OpinionRefusals opinion={opinion} reload={reload} />
      <OpinionSteps opinion={opinion} isFinishing={!!submission} {...{ writer, hasOpenPolygon }} />
      <SaveIndicator faceId={id} writer={writer} />
    </Stack>
  );
  return (
    <Box h="calc(100dvh - var(--header-height))">
      <FaceEditor
        face={bareFace(opinion)}
        map={map}
        hasCall={false}
        readOnly={!!submission}
        onChange={onChange}
        onOpenPolygon={setHasOpenPolygon}
        panel={panel}
      />
      <LeaveGuard writer={writer} hasOpenPolygon={hasOpenPolygon} />
    </Box>
  );
}
