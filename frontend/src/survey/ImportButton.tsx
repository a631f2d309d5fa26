import { Button, FileButton, Group, Modal, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useRef, useState } from "react";

import { can, useMine } from "../app/mine";
import { t } from "../language";
import { notifyProblem } from "../ui/notify";
import { ImportPreview } from "./ImportPreview";
import { type TableKind, TABLES } from "./tables";

/** The server's limit, past which a file is not worth reading into memory. */
const MOST_MEGABYTES = 10;

export function ImportButton({ kind }: { kind: TableKind }) {
  const [opened, { open, close }] = useDisclosure();
  const { title } = TABLES[kind];
  if (!can(useMine(), "map")) return null;
  return (
    <>
      <Button onClick={open}>{title}</Button>
      <Modal opened={opened} onClose={close} title={title} size={920} closeOnClickOutside={false}>
        {opened && <Import kind={kind} onDone={close} />}
      </Modal>
    </>
  );
}

function Import({ kind, onDone }: { kind: TableKind; onDone: () => void }) {
  const [chosen, setChosen] = useState<{ file: File; turn: number }>();
  const reset = useRef<() => void>(null);

  /** Keeps a copy, so that what is stored is what was previewed, though the file be saved again in between. */
  async function choose(file: File | null) {
    if (!file) return;
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(t("This is too large for the server."));
    const copy = new File([await file.arrayBuffer()], file.name);
    setChosen((earlier) => ({ file: copy, turn: (earlier?.turn ?? 0) + 1 }));
    reset.current?.();
  }

  return (
    <Stack>
      <Text size="sm" c="dimmed">
        {TABLES[kind].columns} {t("Nothing is stored until you have seen what the file would change.")}
      </Text>
      <Group>
        <FileButton
          resetRef={reset}
          accept=".csv,.txt,.tsv,.xlsx"
          onChange={(file) => void choose(file).catch(notifyProblem)}
        >
          {(props) => (
            <Button variant={chosen ? "default" : "filled"} {...props}>
              {t("Choose a CSV or xlsx file")}
            </Button>
          )}
        </FileButton>
        <Text miw={0}>{chosen?.file.name}</Text>
      </Group>
      {chosen && <ImportPreview key={chosen.turn} kind={kind} file={chosen.file} onDone={onDone} />}
    </Stack>
  );
}
