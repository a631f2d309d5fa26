import { Text } from "@mantine/core";
import type { ReactNode } from "react";

import { amount } from "./format";

/** A headline number, with what it counts underneath. */
export function Figure({ label, value, children }: { label: string; value: ReactNode; children?: ReactNode }) {
  return (
    <div role="group" aria-label={label}>
      <Text size="sm" fw={500}>
        {label}
      </Text>
      <Text fz={32} fw={600} lh={1.3} c="white">
        {typeof value === "number" ? amount(value) : value}
      </Text>
      <Text size="sm" c="dimmed">
        {children}
      </Text>
    </div>
  );
}
