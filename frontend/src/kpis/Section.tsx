import { Paper, Stack, Title } from "@mantine/core";
import type { ReactNode } from "react";

import { t } from "../language";
import { Definitions } from "../ui/Definitions";

interface Props {
  title: string;
  children: ReactNode;
}

export function Section({ title, terms, children }: Props & { terms: Record<string, string> }) {
  return (
    <Stack component="section" aria-label={title} mt="lg">
      <Title order={2}>{title}</Title>
      {children}
      <Definitions title={t("How these are counted")} terms={terms} />
    </Stack>
  );
}

export function Card({ title, children }: Props) {
  return (
    <Paper p="md" miw={0}>
      <Title order={3} mb={4}>
        {title}
      </Title>
      {children}
    </Paper>
  );
}
