import { Button, Text } from "@mantine/core";

import { t } from "../../language";
import { DESTINATIONS } from "../../ui/destinations";
import { moment } from "../../ui/format";
import type { Editor } from "../Editor";
import type { Call } from "../types";
import { Section } from "./Section";
import { useEditorState } from "./useEditorState";

const CHOICES = Object.entries(DESTINATIONS) as [Call["destination"], string][];

export interface Caller {
  name: string;
  timeZone: string;
}

/** Where the broken rock goes. Pressing the chosen one again takes the call back. */
export function CallControl({ editor, caller }: { editor: Editor; caller: Caller }) {
  const { history, readOnly } = useEditorState(editor);
  const { call } = history.present;
  if (readOnly && !call) return null;
  const choose = (destination: Call["destination"]) => {
    const made = { destination, by: caller.name, at: new Date().toISOString() };
    editor.edit((document) => ({ ...document, call: destination === call?.destination ? undefined : made }));
  };
  return (
    <Section title={t("Call")}>
      {readOnly ? (
        <Text fw={600}>{call && DESTINATIONS[call.destination]}</Text>
      ) : (
        <Button.Group>
          {CHOICES.map(([destination, label]) => (
            <Button
              key={destination}
              flex="auto"
              px={4}
              variant={destination === call?.destination ? "filled" : "default"}
              aria-pressed={destination === call?.destination}
              onClick={() => choose(destination)}
            >
              {label}
            </Button>
          ))}
        </Button.Group>
      )}
      {call && (
        <Text size="xs" c="dark.1" mt={4}>
          {call.by} · {moment(call.at, caller.timeZone)}
        </Text>
      )}
    </Section>
  );
}
