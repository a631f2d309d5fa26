import { Group, Stack, Table, Title } from "@mantine/core";
import type { ReactNode } from "react";

export function Part({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <Stack component="section" aria-label={title} gap="xs" mt="sm">
      <Group justify="space-between">
        <Title order={2}>{title}</Title>
        {action}
      </Group>
      {children}
    </Stack>
  );
}

export function Rows({ head, body }: { head: ReactNode[]; body: ReactNode[][] }) {
  return <Table data={{ head, body }} verticalSpacing="sm" layout="fixed" />;
}
