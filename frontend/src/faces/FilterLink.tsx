import { Button, type ButtonProps, Text } from "@mantine/core";
import { Link } from "react-router";

import { amount } from "../ui/format";

interface Props extends ButtonProps {
  to: string;
  label: string;
  isCurrent: boolean;
  count?: number;
}

export function FilterLink({ to, label, isCurrent, count, ...button }: Props) {
  const counted = count !== undefined && (
    <Text span inherit c="dimmed">
      {amount(count)}
    </Text>
  );
  return (
    <Button
      component={Link}
      to={to}
      variant={isCurrent ? "light" : "subtle"}
      color={isCurrent ? undefined : "gray"}
      aria-current={isCurrent || undefined}
      px="xs"
      fw={500}
      rightSection={counted}
      {...button}
    >
      <Text span inherit truncate lh={1.5} title={label}>
        {label}
      </Text>
    </Button>
  );
}
