import { Button, Group, Text } from "@mantine/core";

import { t } from "../../language";
import { amount } from "../../ui/format";
import { useAddress } from "../address";
import type { Scene } from "../queries";

/** Says so where there are more faces than open at once. */
export function Extent({ scene: { faces, count } }: { scene: Scene }) {
  const { isWhole, choose } = useAddress();
  if (faces.length >= count) return null;
  return (
    <Group gap="xs" wrap="nowrap">
      <Text size="sm" c="dimmed">
        {t("The newest {shown} of {all} faces", { shown: amount(faces.length), all: amount(count) })}
      </Text>
      <Button variant="default" loading={isWhole} onClick={() => choose({ whole: "1" })}>
        {t("Load the rest")}
      </Button>
    </Group>
  );
}
