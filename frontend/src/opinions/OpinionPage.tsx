import { Button, Group } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { drawingAhead } from "../offline/drawings";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { BlindWorkspace } from "./BlindWorkspace";
import { Comparison } from "./Comparison";
import { OpinionRefusals } from "./OpinionRefusals";
import { fetchOpinion } from "./requests";

async function load(mineId: string, id: string) {
  const opinion = await fetchOpinion(mineId, id);
  return { opinion, resumed: await drawingAhead(id, opinion.version) };
}

export function OpinionPage() {
  const { opinionId = "" } = useParams();
  const mine = useMine();
  // Never refreshed behind the editor's back, and never kept: the next visit must start afresh.
  const queryKey = ["open opinion", opinionId];
  const query = useQuery({ queryKey, queryFn: () => load(mine.id, opinionId), staleTime: "static", gcTime: 0 });
  const reload = () => void query.refetch();
  return (
    <Loaded query={query}>
      {({ opinion, resumed }) =>
        opinion.outcome === "waiting" ? (
          <BlindWorkspace key={`${opinionId} ${query.dataUpdatedAt}`} {...{ opinion, resumed, reload }} />
        ) : (
          <Page title={opinion.face.name} width={1400} controls={<Links faceId={opinion.face.id} />}>
            <OpinionRefusals opinion={opinion} reload={reload} />
            {opinion.result ? (
              <Comparison opinion={opinion} result={opinion.result} />
            ) : (
              <Empty
                title={t("Your second opinion is no longer needed")}
                advice={
                  opinion.outcome === "cancelled"
                    ? t("The map that it was to be compared with no longer stands.")
                    : t("This face has been passed on.")
                }
              />
            )}
          </Page>
        )
      }
    </Loaded>
  );
}

function Links({ faceId }: { faceId: string }) {
  const mine = useMine();
  return (
    <Group gap="xs">
      <Button component={Link} to={pathIn(mine.id, `faces/${faceId}`)} variant="default">
        {t("Open the face")}
      </Button>
      <Button component={Link} to={pathIn(mine.id, "opinions")} variant="default">
        {t("All second opinions")}
      </Button>
    </Group>
  );
}
