import { Group, Paper, Stack, Table, Text, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";

import { t } from "../language";

export function Section({ about, action, children }: { about: string; action: ReactNode; children: ReactNode }) {
  return (
    <Stack>
      <Group wrap="nowrap">
        <Text size="sm" c="dimmed" flex={1}>
          {about}
        </Text>
        {action}
      </Group>
      {children}
    </Stack>
  );
}

export function Listing({ head, children }: { head: string[]; children: ReactNode }) {
  return (
    <Paper>
      <Table horizontalSpacing="md" verticalSpacing={6}>
        <Table.Thead>
          <Table.Tr h="var(--target)">
            {head.map((title) => (
              <Table.Th key={title}>{title}</Table.Th>
            ))}
            <Table.Th>
              <VisuallyHidden>{t("Actions")}</VisuallyHidden>
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>{children}</Table.Tbody>
      </Table>
    </Paper>
  );
}

export function RowActions({ children }: { children: ReactNode }) {
  return (
    <Table.Td>
      <Group gap="xs" justify="end" wrap="nowrap">
        {children}
      </Group>
    </Table.Td>
  );
}
