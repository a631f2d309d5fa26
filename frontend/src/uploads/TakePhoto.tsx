import { Button, FileButton } from "@mantine/core";
import { IconCamera } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { useNavigate } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { addNewFace } from "../offline/newFaces";
import { notifyProblem } from "../ui/notify";
import { uploadQueue } from "./queue";
import type { Place } from "./UploadQueue";

/** Makes a face on the device and opens it, with or without a network. `checkPlace` comes before the camera. */
export function TakePhoto({ place, checkPlace }: { place: Place; checkPlace: () => boolean }) {
  const mine = useMine();
  const navigate = useNavigate();
  const reset = useRef<() => void>(null);
  const { mutate, isPending } = useMutation({
    mutationFn: async (file: File) => navigate(pathIn(mine.id, `faces/${await addNewFace(mine.id, file, place)}`)),
    onError: (error, file) => {
      notifyProblem(error);
      // The camera keeps no copy, so the photo waits in this tab.
      uploadQueue.add(mine.id, [file], place);
    },
    onSettled: () => reset.current?.(),
  });
  return (
    <FileButton accept="image/*" capture="environment" resetRef={reset} onChange={(file) => file && mutate(file)}>
      {({ onClick }) => (
        <Button leftSection={<IconCamera size={20} />} loading={isPending} onClick={() => checkPlace() && onClick()}>
          {t("Take photo")}
        </Button>
      )}
    </FileButton>
  );
}
