import { Button, FileButton, Stack, Text } from "@mantine/core";
import { Dropzone } from "@mantine/dropzone";
import { IconFolder, IconPhotoPlus } from "@tabler/icons-react";
import { useRef } from "react";

type OnFiles = (files: File[]) => void;

export function Chooser({ label, folder = false, onChosen }: { label: string; folder?: boolean; onChosen: OnFiles }) {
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
          {label}
        </Button>
      )}
    </FileButton>
  );
}

export function DropAnywhere({ label, onDrop }: { label: string; onDrop: OnFiles }) {
  return (
    <Dropzone.FullScreen onDrop={(files) => onDrop(files)} activateOnKeyboard={false} aria-hidden>
      <Stack align="center" justify="center" h="calc(100dvh - 64px)">
        <IconPhotoPlus size={56} stroke={1.2} />
        <Text size="xl">{label}</Text>
      </Stack>
    </Dropzone.FullScreen>
  );
}
