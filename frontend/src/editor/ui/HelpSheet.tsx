import { Kbd, Modal, Table, Text } from "@mantine/core";

import { t } from "../../language";
import { ALL_COMMANDS, CLASS_KEYS } from "../commands";
import type { Editor } from "../Editor";
import { useEditorState } from "./useEditorState";

const ROWS = [
  ...ALL_COMMANDS.map(({ label, help, keys, icon }) => ({ label, help, keys: keys[0], icon })),
  {
    label: t("Pick a class"),
    help: t("A domain or an object class, for the next shape or the selected one."),
    keys: `${CLASS_KEYS.at(0)}–${CLASS_KEYS.at(-1)}`,
    icon: null,
  },
  { label: t("Submit for review"), help: t("Send the map to a reviewer."), keys: "Ctrl+Enter", icon: null },
  { label: t("Accept"), help: t("On the review screen. After a correction, press Ctrl+Enter."), keys: "Y", icon: null },
  { label: t("Reject"), help: t("On the review screen."), keys: "N", icon: null },
  { label: t("Correct"), help: t("On the review screen."), keys: "C", icon: null },
  { label: t("Next or previous face"), help: t("In the list that you came from."), keys: "← →", icon: null },
];

export function HelpSheet({ editor }: { editor: Editor }) {
  const { helpOpen } = useEditorState(editor);
  return (
    <Modal
      title={t("Tools and keys")}
      size={900}
      opened={helpOpen}
      onClose={() => editor.update({ helpOpen: false })}
      closeButtonProps={{ "aria-label": t("Close help"), size: 44, iconSize: 20 }}
    >
      <Text size="sm" mb="xs">
        {t("The mouse and the pen draw: click from point to point, or drag to draw freehand. Fingers pan and zoom.")}
      </Text>
      <Table verticalSpacing={4}>
        <Table.Tbody>
          {ROWS.map((row) => (
            <Table.Tr key={row.label}>
              <Table.Td lh={0}>{row.icon && <row.icon size={18} stroke={1.6} aria-hidden />}</Table.Td>
              <Table.Th scope="row" w={150}>
                {row.label}
              </Table.Th>
              <Table.Td>
                <Kbd>{row.keys}</Kbd>
              </Table.Td>
              <Table.Td c="dark.1">{row.help}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Modal>
  );
}
