import { Accordion, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";

interface Props {
  value: string;
  title: string;
  /** What it comes to, for those who do not open it. */
  summary: string;
  children?: ReactNode;
}

export function Step({ value, title, summary, children }: Props) {
  return (
    <Accordion.Item value={value}>
      <Accordion.Control disabled={!children} opacity={1}>
        <Text span display="block" fw={600}>
          {title}
        </Text>
        <Text span display="block" size="sm" c="dimmed">
          {summary}
        </Text>
      </Accordion.Control>
      <Accordion.Panel>
        <Stack>{children}</Stack>
      </Accordion.Panel>
    </Accordion.Item>
  );
}
