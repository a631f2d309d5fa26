import { Button, FileButton, Group, NativeSelect, Paper, Stack, Text } from "@mantine/core";
import { Dropzone } from "@mantine/dropzone";
import { useForm } from "@mantine/form";
import { IconFolder, IconPhotoPlus } from "@tabler/icons-react";
import { useRef, useState } from "react";

import { useMine } from "../app/mine";
import { PlaceFields, placeProblem } from "../faces/PlaceFields";
import { t } from "../language";
import { notifyProblem } from "../ui/notify";
import { uploadQueue } from "./queue";
import { TakePhoto } from "./TakePhoto";
import { UploadList } from "./UploadList";
import type { Place } from "./UploadQueue";

export function AddPhotos({ isCore }: { isCore: boolean }) {
  const mine = useMine();
  const form = useForm<Place>({ initialValues: { level: "", heading: "" } });
  const [isSorted, setIsSorted] = useState(true);
  const coreSubject = isSorted ? "sorted" : "core";
  const checkPlace = () => {
    const problem = placeProblem(form.getValues());
    if (problem) form.setFieldError("heading", problem);
    return !problem;
  };
  const add = (files: File[]) => {
    if (!checkPlace()) {
      notifyProblem({ message: t("Name the heading, and then add the photos again.") });
    } else if (uploadQueue.add(mine.id, files, form.getValues(), isCore ? coreSubject : "faces") === 0) {
      notifyProblem({ message: t("There are no photos in that.") });
    }
  };
  return (
    <Paper component="section" aria-label={t("Add photos")} p="sm">
      <Group align="end" gap="sm">
        {isCore ? (
          <NativeSelect
            label={t("Their labels")}
            data={[
              { value: "sorted", label: t("Each folder is named after its domain") },
              { value: "core", label: t("I will draw them") },
            ]}
            value={coreSubject}
            onChange={(event) => setIsSorted(event.currentTarget.value === "sorted")}
          />
        ) : (
          <PlaceFields level={form.getInputProps("level")} heading={form.getInputProps("heading")} width={140} />
        )}
        {!isCore && <TakePhoto place={form.getValues()} checkPlace={checkPlace} />}
        <Chooser onChosen={add} />
        <Chooser onChosen={add} folder />
        <Text size="sm" c="dimmed" lh="var(--target)">
          {t("or drop them anywhere on this page")}
        </Text>
      </Group>
      <UploadList />
      <Dropzone.FullScreen onDrop={add} activateOnKeyboard={false} aria-hidden>
        <Stack align="center" justify="center" h="calc(100dvh - 64px)">
          <IconPhotoPlus size={56} stroke={1.2} />
          <Text size="xl">{t("Drop photos to add them to {mine}", { mine: mine.name })}</Text>
        </Stack>
      </Dropzone.FullScreen>
    </Paper>
  );
}

function Chooser({ folder = false, onChosen }: { folder?: boolean; onChosen: (files: File[]) => void }) {
  const reset = useRef<() => void>(null);
  const take = (files: File[]) => {
    onChosen(files);
    // Or choosing the same files again would do nothing.
    reset.current?.();
  };
  const inputProps: object = folder ? { webkitdirectory: "" } : {};
  const Icon = folder ? IconFolder : IconPhotoPlus;
  return (
    <FileButton multiple onChange={take} resetRef={reset} inputProps={inputProps}>
      {(props) => (
        <Button variant="default" leftSection={<Icon size={20} />} {...props}>
          {folder ? t("Choose a folder") : t("Choose photos")}
        </Button>
      )}
    </FileButton>
  );
}
