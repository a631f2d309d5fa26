/** What the server would not take. It stays in the journal until the user discards it. */
import { Alert, Button, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";

import type { FaceDetail } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { amendDrawing, removeDrawings } from "../offline/drawings";
import { drawingsOn, isUnsent, unsentFace } from "../offline/entries";
import { journal } from "../offline/journal";
import { amendNewFace, discardNewFace } from "../offline/newFaces";
import { Confirm } from "../ui/Confirm";
import { DialogButton } from "../ui/DialogButton";
import { notifyProblem } from "../ui/notify";
import { useStore } from "../ui/Store";
import type { OpenMap } from "./openMap";

export function PhotoRefusal({ face }: { face: FaceDetail }) {
  const mine = useMine();
  const navigate = useNavigate();
  const refusal = unsentFace(face.id, useStore(journal).newFaces)?.refusal;
  if (!refusal) return null;
  return (
    <Refusal title={t("The server refused this photo")} reason={refusal}>
      <Button variant="default" onClick={() => void amendNewFace(face.id, { refusal: undefined }).catch(notifyProblem)}>
        {t("Try again")}
      </Button>
      <Button variant="default" component="a" href={face.urls.full} download={face.photo.file_name}>
        {t("Download the photo")}
      </Button>
      <Discard
        warning={t("The photo and its drawing are only on this device. They cannot be brought back.")}
        discard={() => discardNewFace(face.id)}
        onDone={() => void navigate(pathIn(mine.id, "faces"), { replace: true })}
      />
    </Refusal>
  );
}

export function DrawingRefusals({ face, reload }: OpenMap) {
  return drawingsOn(face.id, useStore(journal)).map((drawing) => {
    const { id, refusal } = drawing;
    if (!refusal) return null;
    const clear = () => amendDrawing(id, { refusal: undefined });
    return isUnsent(drawing) ? (
      <Refusal key={id} title={t("The server refused your changes")} reason={refusal}>
        <Button variant="default" onClick={() => void clear()}>
          {t("Try again")}
        </Button>
        <Discard
          warning={t("Your latest changes are only on this device. They cannot be brought back.")}
          discard={() => removeDrawings((each) => each.id === id)}
          onDone={reload}
        />
      </Refusal>
    ) : (
      <Refusal key={id} title={t("The map was not submitted")} reason={refusal}>
        <Button variant="default" onClick={() => void clear().then(reload)}>
          {t("Show the current map")}
        </Button>
      </Refusal>
    );
  });
}

function Refusal({ title, reason, children }: { title: string; reason: string; children: ReactNode }) {
  return (
    <Alert color="red" p="sm" ta="start" title={title}>
      <Stack gap="xs">
        {reason}
        {children}
      </Stack>
    </Alert>
  );
}

function Discard({ warning, discard, onDone }: { warning: string; discard: () => Promise<void>; onDone: () => void }) {
  return (
    <DialogButton label={t("Discard")}>
      {() => (
        <Confirm action={t("Discard for good")} send={() => discard().then(onDone)} onDone={() => undefined}>
          {warning}
        </Confirm>
      )}
    </DialogButton>
  );
}
