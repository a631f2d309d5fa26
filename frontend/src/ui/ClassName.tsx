import { ColorSwatch, Group } from "@mantine/core";

export function ClassName({ name, colour = "transparent" }: { name: string; colour: string | undefined }) {
  return (
    <Group gap="xs" wrap="nowrap" style={{ overflowWrap: "anywhere" }}>
      <ColorSwatch color={colour} size={16} radius="sm" flex="none" />
      {name}
    </Group>
  );
}
