import { Group, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";

import type { Face } from "../api/types";
import { placeOf } from "../faces/states";
import { Generated } from "../ui/Generated";

export function FaceTitle({ face, badge }: { face: Face; badge?: ReactNode }) {
  return (
    <div>
      <Title order={1} size="h2" lineClamp={2} title={face.name}>
        {face.name}
      </Title>
      <Group gap={6} mt={2}>
        {badge}
        {face.photo.is_generated && <Generated />}
        <Text size="sm" c="dimmed" truncate>
          {placeOf(face)}
        </Text>
      </Group>
    </div>
  );
}
