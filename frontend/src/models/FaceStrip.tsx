import { SimpleGrid, Text, Title } from "@mantine/core";
import { Link } from "react-router";

import { pathIn, useMine } from "../app/mine";
import classes from "../faces/faces.module.css";

interface Props {
  title: string;
  faces: { id: string; thumbnail: string; name?: string; caption: string }[];
}

export function FaceStrip({ title, faces }: Props) {
  const mine = useMine();
  if (faces.length === 0) return null;
  return (
    <section aria-label={title}>
      <Title order={3} size="sm" mb="xs">
        {title}
      </Title>
      <SimpleGrid cols={{ base: 3, md: 6 }} spacing="xs">
        {faces.map(({ id, thumbnail, name, caption }) => (
          <Link key={id} to={pathIn(mine.id, `faces/${id}`)} className={classes.card}>
            <img src={thumbnail} alt="" loading="lazy" />
            <div className={classes.caption}>
              <Text size="xs" fw={600} truncate>
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                {caption}
              </Text>
            </div>
          </Link>
        ))}
      </SimpleGrid>
    </section>
  );
}
