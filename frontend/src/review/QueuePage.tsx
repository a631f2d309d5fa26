import { Button, Group, Pagination, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link, Navigate, useNavigate } from "react-router";

import type { Schemas } from "../api/types";
import { pathIn, useMine } from "../app/mine";
import { PAGE_SIZE, usePaging } from "../faces/faceList";
import { placeOf } from "../faces/states";
import { t } from "../language";
import { Empty } from "../ui/Empty";
import { Generated } from "../ui/Generated";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { queueQuery } from "./queries";
import { Reasons } from "./Reasons";
import classes from "./review.module.css";
import { SubmittedBy } from "./SubmittedBy";

export function QueuePage() {
  const mine = useMine();
  const { page } = usePaging();
  const options = queueQuery(mine.id, { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE });
  const query = useQuery({ ...options, placeholderData: keepPreviousData });
  const first = query.data?.results[0];
  const controls = first && (
    <Group>
      <Text c="dimmed">
        {t("{count, plural, one {# face} other {# faces}} waiting, the riskiest first", {
          count: query.data?.count ?? 0,
        })}
      </Text>
      <Button component={Link} to={pathIn(mine.id, `review/${first.face.id}`)}>
        {t("Start reviewing")}
      </Button>
    </Group>
  );
  return (
    <Page title={t("Review")} controls={controls}>
      <Loaded query={query}>{(queue) => <Queue queue={queue} />}</Loaded>
    </Page>
  );
}

function Queue({ queue: { count, results } }: { queue: Schemas["Queue"] }) {
  const { page, addressOf } = usePaging();
  const navigate = useNavigate();
  const pages = Math.ceil(count / PAGE_SIZE);
  if (count === 0) {
    return <Empty title={t("Nothing to review")} advice={t("A face shows here when a geologist submits its map.")} />;
  }
  if (page > pages) return <Navigate to={addressOf(pages)} replace />;
  return (
    <>
      <ol className={classes.queue} aria-label={t("Faces")}>
        {results.map((waiting) => (
          <li key={waiting.face.id}>
            <Row waiting={waiting} />
          </li>
        ))}
      </ol>
      <Pagination total={pages} value={page} onChange={(next) => void navigate(addressOf(next))} />
    </>
  );
}

function Row({ waiting }: { waiting: Schemas["Waiting"] }) {
  const { face, reasons } = waiting;
  return (
    <Link to={pathIn(useMine().id, `review/${face.id}`)} className={classes.row}>
      <img src={face.urls.thumbnail} alt="" loading="lazy" />
      <div>
        <Group gap={6} wrap="nowrap">
          <Text fw={600} truncate>
            {face.name}
          </Text>
          {face.photo.is_generated && <Generated flex="none" />}
        </Group>
        <Text size="sm" c="dimmed" truncate>
          {placeOf(face)}
        </Text>
        <SubmittedBy waiting={waiting} />
      </div>
      <Reasons reasons={reasons} />
    </Link>
  );
}
