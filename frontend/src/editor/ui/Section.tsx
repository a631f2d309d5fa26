import { Title } from "@mantine/core";
import type { ReactNode } from "react";

/** A titled part of the side panel. `label` names it for a screen reader, where the title is not enough. */
export function Section({ title, label = title, children }: { title: string; label?: string; children: ReactNode }) {
  return (
    <section aria-label={label}>
      <Title order={2} size="sm" mb={4}>
        {title}
      </Title>
      {children}
    </section>
  );
}
