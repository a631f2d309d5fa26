import { Text, Title } from "@mantine/core";
import { Link } from "react-router";

import { pathIn, useMine } from "../app/mine";
import classes from "../faces/faces.module.css";
import { placeOf } from "../faces/states";
import { t } from "../language";
import { useWaitingOpinions } from "./requests";

export function WaitingOpinions() {
  const mine = useMine();
  const { data: waiting } = useWaitingOpinions(mine.id);
  if (!waiting?.length) return null;
  const title = t("For your second opinion");
  return (
    <section className={classes.waiting}>
      <Title order={2} size="h3">
        {title}
      </Title>
      <ul aria-label={title}>
        {waiting.map(({ id, face }) => (
          <li key={id}>
            <Link to={pathIn(mine.id, `opinions/${id}`)} className={classes.chip}>
              <img src={face.urls.thumbnail} alt="" draggable={false} loading="lazy" />
              <Text size="xs" fw={600} truncate title={face.name}>
                {face.name}
              </Text>
              <Text size="xs" c="dimmed" truncate>
                {placeOf(face)}
              </Text>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
