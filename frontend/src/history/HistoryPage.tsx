import { Button, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "react-router";

import { fetchFace } from "../api/faces";
import { refreshPage } from "../api/queryClient";
import type { FaceDetail } from "../api/types";
import { can, pathIn, useMine } from "../app/mine";
import { placeOf, StateBadge } from "../faces/states";
import { t } from "../language";
import { moment } from "../ui/format";
import { Generated } from "../ui/Generated";
import { Loaded } from "../ui/Loaded";
import { notifyDone, notifyProblem } from "../ui/notify";
import { Page } from "../ui/Page";
import { Comparison } from "./Comparison";
import { Events } from "./Events";
import classes from "./history.module.css";
import { useRevisions } from "./queries";
import { Withdraw } from "./Withdraw";

export function HistoryPage() {
  const { faceId = "" } = useParams();
  const mine = useMine();
  const face = useQuery({ queryKey: ["face's history", faceId], queryFn: () => fetchFace(mine.id, faceId), gcTime: 0 });
  return <Loaded query={face}>{(detail) => <History face={detail} />}</Loaded>;
}

/** The events do not wait for the revisions, since a device has only the events when there is no network. */
function History({ face }: { face: FaceDetail }) {
  const mine = useMine();
  const revisions = useRevisions(face.id);
  const standing = revisions.data?.find(({ fate }) => fate === "stands");
  const controls = (
    <Group gap="xs">
      {standing && can(mine, "review") && (
        <Withdraw
          // An open dialog must not pass to a map that has taken this one's place.
          key={standing.id}
          faceId={face.id}
          revision={standing.id}
          onDone={() => notifyDone(t("The map is withdrawn."))}
          onRefused={(error) => {
            notifyProblem(error);
            refreshPage();
          }}
        />
      )}
      <Button component={Link} to={pathIn(mine.id, `faces/${face.id}`)} variant="default">
        {t("Open the face")}
      </Button>
    </Group>
  );
  return (
    <Page title={t("History of {name}", { name: face.name })} controls={controls} width={1600}>
      <Facts face={face} />
      <div className={classes.columns}>
        <Events events={face.history} revisions={revisions.data ?? []} />
        <div>
          <Loaded query={revisions}>{(all) => <Comparison face={face} revisions={all} />}</Loaded>
        </div>
      </div>
    </Page>
  );
}

function Facts({ face }: { face: FaceDetail }) {
  const { time_zone } = useMine();
  const { file_name, width, height, taken_at, is_generated } = face.photo;
  const facts = [
    placeOf(face),
    file_name,
    t("{width} × {height} pixels", { width, height }),
    taken_at && t("taken {time}", { time: moment(taken_at, time_zone) }),
  ];
  return (
    <Group gap={6} mt={-16}>
      <StateBadge state={face.state} />
      {is_generated && <Generated />}
      <Text size="sm" c="dimmed" miw={0}>
        {facts.filter(Boolean).join(", ")}
      </Text>
    </Group>
  );
}
