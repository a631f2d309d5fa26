import { Group, Stack, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";

interface Props {
  title: string;
  controls?: ReactNode;
  width?: number;
  children: ReactNode;
}

export function Page({ title, controls, width = 1120, children }: Props) {
  useDocumentTitle(`${title} · Lithoface`);
  return (
    <Stack maw={width} mx="auto" p="lg">
      <Group justify="space-between" mih="var(--target)">
        <Title order={1}>{title}</Title>
        {controls}
      </Group>
      {children}
    </Stack>
  );
}
