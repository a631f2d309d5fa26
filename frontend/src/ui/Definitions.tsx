import { Stack, Text, Title } from "@mantine/core";

export function Definitions({ title, terms }: { title: string; terms: Record<string, string> }) {
  return (
    <Stack component="section" gap={6}>
      <Title order={2} size="h3">
        {title}
      </Title>
      {Object.entries(terms).map(([term, meaning]) => (
        <Text key={term} size="sm" c="dimmed">
          <Text component="dfn" inherit fs="normal" fw={600} c="var(--mantine-color-text)">
            {term}:
          </Text>{" "}
          {meaning}
        </Text>
      ))}
    </Stack>
  );
}
