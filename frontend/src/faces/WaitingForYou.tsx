import { Button, Text, Title } from "@mantine/core";
import { Link } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { idsOf } from "./bulk";
import { useMyUnfinished } from "./faceList";
import classes from "./faces.module.css";
import { addressOf } from "./filters";
import { StateBadge } from "./states";

/** The start of My work, for somebody who lands on the whole mine. */
export function WaitingForYou() {
  const mine = useMine();
  const { data } = useMyUnfinished();
  if (!data?.count) return null;
  return (
    <section className={classes.waiting}>
      <Title order={2} size="h3">
        {t("Waiting for you")}
      </Title>
      <ul aria-label={t("Waiting for you")}>
        {data.results.map((face) => (
          <li key={face.id}>
            <Link to={pathIn(mine.id, `faces/${face.id}`)} state={idsOf(data.results)} className={classes.chip}>
              <img src={face.urls.thumbnail} alt="" draggable={false} />
              <Text size="xs" fw={600} truncate title={face.name}>
                {face.name}
              </Text>
              <StateBadge state={face.state} px={6} />
            </Link>
          </li>
        ))}
      </ul>
      <Button component={Link} to={addressOf({ work: "mine" })} variant="subtle" px="xs" flex="none">
        {t("See all {count, number}", { count: data.count })}
      </Button>
    </section>
  );
}
