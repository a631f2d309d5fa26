import { Paper, Stack, Title } from "@mantine/core";
import type { ReactNode } from "react";

import { t } from "../language";
import { Definitions } from "../ui/Definitions";
import { Generated } from "../ui/Generated";
import { Nothing } from "./FigureTable";
import type { Kpis } from "./words";

interface Props {
  title: string;
  children: ReactNode;
}

interface SectionProps extends Props {
  kpis: Kpis;
  terms: Record<string, string>;
  isEmpty?: boolean;
}

export function Section({ kpis, title, terms, isEmpty, children }: SectionProps) {
  return (
    <Stack component="section" aria-label={title} mt="lg">
      <Title order={2}>
        {title} {kpis.is_simulated && <Generated ml="xs">{t("Simulated")}</Generated>}
      </Title>
      {isEmpty ? <Nothing /> : children}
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
