import { Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";

/** Stands where there is nothing to show, and says what to do next. */
export function Empty({ title, advice, children }: { title: string; advice: string; children?: ReactNode }) {
  return (
    <Stack align="center" ta="center" gap="sm" maw={520} mx="auto" px="md" py={72}>
      <Title order={2}>{title}</Title>
      <Text c="dimmed">{advice}</Text>
      {children}
    </Stack>
  );
}
