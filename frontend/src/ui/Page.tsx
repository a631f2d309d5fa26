import { Group, Stack, Title } from "@mantine/core";
import type { ReactNode } from "react";

import { usePageTitle } from "./usePageTitle";

interface Props {
  title: string;
  controls?: ReactNode;
  width?: number;
  children: ReactNode;
}

export function Page({ title, controls, width = 1120, children }: Props) {
  usePageTitle(title);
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
