import { CloseButton, Group, Text } from "@mantine/core";

import type { Pin } from "../editor";
import { t } from "../language";

/** The comments that will go back with a rejection, numbered as on the photo. */
export function Comments({ pins, onChange }: { pins: Pin[]; onChange: (pins: Pin[]) => void }) {
  return pins.map(({ text }, index) => (
    <Group key={index} gap={0} wrap="nowrap">
      <Text size="sm" flex={1} lineClamp={3}>
        {index + 1}. {text}
      </Text>
      <CloseButton
        size={44}
        iconSize={18}
        aria-label={t("Remove comment {number}", { number: index + 1 })}
        onClick={() => onChange(pins.toSpliced(index, 1))}
      />
    </Group>
  ));
}
