import { Alert, Box, Button, Stack } from "@mantine/core";
import { useDisclosure, useTimeout } from "@mantine/hooks";
import { useMemo, useState } from "react";

import type { Mine, Schemas } from "../api/types";
import { classWithId, useMine } from "../app/mine";
import { type MapDocument, NO_AIDS, type Point, type Stop } from "../editor";
import { DraftNotes } from "../face/DraftNotes";
import { FaceEditor } from "../face/FaceEditor";
import { Rejection } from "../face/Rejection";
import { useForecast } from "../face/useForecast";
import { t } from "../language";
import { notifyProblem } from "../ui/notify";
import { usePageTitle } from "../ui/usePageTitle";
import { CommentDialog } from "./CommentDialog";
import { Comments } from "./Comments";
import { Departures, departureStops } from "./Departures";
import type { Submission } from "./queries";
import { RejectDialog } from "./RejectDialog";
import { ReviewHeading } from "./ReviewHeading";
import { SelfReviewNote } from "./SelfReviewNote";
import { useDecision } from "./useDecision";
import { useOnward } from "./useOnward";
import { useUnsent } from "./useUnsent";
import { Verdict } from "./Verdict";

/** So that a key which bounces does not accept the next face too. */
const FIRST_GLANCE_MS = 300;

/** One submission, from the first look at it to the decision. */
export function ReviewScreen({ submission }: { submission: Submission }) {
  const { face, map, review } = submission;
  const mine = useMine();
  usePageTitle(face.name);
  const [isSeen, setIsSeen] = useState(false);
  const glance = useTimeout(() => setIsSeen(true), FIRST_GLANCE_MS);
  const onward = useOnward(face.id, isSeen);
  const { correction, pins = NO_AIDS.pins, change, forget } = useUnsent(review.revision);
  const moveOn = () => onward.moveOn().finally(forget);
  const { accept, reject, isSending, overtaken } = useDecision(submission, moveOn);

  const [discards, setDiscards] = useState(0);
  const [hasOpenPolygon, setHasOpenPolygon] = useState(false);
  const [isRejecting, rejecting] = useDisclosure();
  const [pinning, setPinning] = useState<Point | null>(null);
  const aids = useMemo(() => ({ changesUrl: review.changes_url, onPin: setPinning }), [review]);
  const { contacts, error, ...expected } = useForecast(face.id, map);
  // A map that was submitted again since has departures of its own.
  const isOfOther = expected.forecast?.status === "ready" && expected.forecast.revision !== review.revision;
  const forecast = isOfOther ? undefined : expected.forecast;
  const stops = useMemo(
    () => [...review.stops.map((stop) => stopOf(stop, mine)), ...departureStops(forecast)],
    [review, mine, forecast],
  );

  const cameBack = face.history.findLast(({ kind }) => kind === "rejected" || kind === "accepted")?.kind === "rejected";
  const panel = (
    <Stack gap="xs">
      <ReviewHeading submission={submission} onward={onward} />
      <DraftNotes map={map} />
      {overtaken ? (
        <Alert color="yellow" p="sm">
          {overtaken.message}
          <Button variant="default" mt="xs" fullWidth onClick={() => void moveOn()}>
            {t("Go on")}
          </Button>
        </Alert>
      ) : (
        <Verdict
          mayAccept={review.may_accept && isSeen}
          isSending={isSending}
          isCorrecting={!!correction}
          hasComments={pins.length > 0}
          onAccept={() => {
            if (hasOpenPolygon) notifyProblem({ message: t("Finish or cancel the shape before you accept.") });
            else accept({ document: correction });
          }}
          onReject={rejecting.open}
          onCorrect={() => change({ correction: map.document as MapDocument })}
          onDiscard={() => {
            change({ correction: undefined });
            setDiscards(discards + 1);
          }}
        />
      )}
      {!review.may_accept && <SelfReviewNote />}
      <Departures forecast={forecast} error={error} />
      {cameBack && <Rejection face={face} />}
      <Comments pins={pins} onChange={(kept) => change({ pins: kept })} />
    </Stack>
  );
  return (
    <Box h="calc(100dvh - var(--header-height))">
      <FaceEditor
        key={discards}
        {...{ face, pins, stops, panel }}
        map={{ ...map, document: correction ?? map.document }}
        next={review.next}
        review={aids}
        forecast={contacts}
        readOnly={!correction || isSending || !!overtaken}
        onChange={(document) => change({ correction: document })}
        onOpenPolygon={setHasOpenPolygon}
        onPhotoShown={glance.start}
      />
      {isRejecting && !overtaken && (
        <RejectDialog
          comments={pins.length}
          isSending={isSending}
          onReject={(why) => reject({ ...why, comments: pins })}
          onClose={rejecting.close}
        />
      )}
      {pinning && (
        <CommentDialog
          onPin={(text) => {
            change({ pins: [...pins, { point: pinning, text }] });
            setPinning(null);
          }}
          onClose={() => setPinning(null)}
        />
      )}
    </Box>
  );
}

function stopOf({ kind, class_id, box }: Schemas["Stop"], mine: Mine): Stop {
  const isDoubtful = kind === "doubt";
  const name = classWithId(mine, isDoubtful ? "domain" : "object", class_id)?.name ?? t("Unknown");
  const label = isDoubtful
    ? t("The model doubted this {name}.", { name })
    : t("{name} is flagged for review.", { name });
  return { box: box as Stop["box"], label, isDoubtful };
}
