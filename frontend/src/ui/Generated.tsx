import { Badge, type BadgeProps } from "@mantine/core";

import { t } from "../language";

/** Marks what the demo made up, so that nobody takes it for an observation. */
export function Generated({ children = t("Generated"), ...props }: BadgeProps) {
  return (
    <Badge component="span" variant="outline" color="gray" flex="none" style={{ borderStyle: "dashed" }} {...props}>
      {children}
    </Badge>
  );
}
