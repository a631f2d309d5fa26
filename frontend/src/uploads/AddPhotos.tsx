import { Button, FileButton, Group, NativeSelect, Paper, Stack, Text } from "@mantine/core";
import { Dropzone } from "@mantine/dropzone";
import { useForm } from "@mantine/form";
import { IconFolder, IconPhotoPlus } from "@tabler/icons-react";
import { useRef, useState } from "react";

import { useMine } from "../app/mine";
import { PlaceFields, placeProblem } from "../faces/PlaceFields";
import { notifyProblem } from "../ui/notify";
import { uploadQueue } from "./queue";
import { UploadList } from "./UploadList";
import type { Place } from "./UploadQueue";

export function AddPhotos({ isCore }: { isCore: boolean }) {
  const mine = useMine();
  const form = useForm<Place>({ initialValues: { level: "", heading: "" } });
  const [isSorted, setIsSorted] = useState(true);
  const coreSubject = isSorted ? "sorted" : "core";
  const add = (files: File[]) => {
    const problem = placeProblem(form.getValues());
    if (problem) {
      form.setFieldError("heading", problem);
      notifyProblem({ message: `${problem} Then add the photos again.` });
    } else if (uploadQueue.add(mine.id, files, form.getValues(), isCore ? coreSubject : "faces") === 0) {
      notifyProblem({ message: "There are no photos in that." });
    }
  };
  return (
    <Paper component="section" aria-label="Add photos" p="sm">
      <Group align="end" gap="sm">
        {isCore ? (
          <NativeSelect
            label="Their labels"
            data={[
              { value: "sorted", label: "Each folder is named after its domain" },
              { value: "core", label: "I will draw them" },
            ]}
            value={coreSubject}
            onChange={(event) => setIsSorted(event.currentTarget.value === "sorted")}
          />
        ) : (
          <PlaceFields level={form.getInputProps("level")} heading={form.getInputProps("heading")} width={140} />
        )}
        <Chooser onChosen={add} />
        <Chooser onChosen={add} folder />
        <Text size="sm" c="dimmed" lh="var(--target)">
          or drop them anywhere on this page
        </Text>
      </Group>
      <UploadList />
      <Dropzone.FullScreen onDrop={add} activateOnKeyboard={false} aria-hidden>
        <Stack align="center" justify="center" h="calc(100dvh - 64px)">
          <IconPhotoPlus size={56} stroke={1.2} />
          <Text size="xl">Drop photos to add them to {mine.name}</Text>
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
        <Button variant={folder ? "default" : "filled"} leftSection={<Icon size={20} />} {...props}>
          {folder ? "Choose a folder" : "Choose photos"}
        </Button>
      )}
    </FileButton>
  );
}
