import { Button, Group } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "react-router";

import { hasCode, isConflict } from "../api/errors";
import { pathIn, useMine } from "../app/mine";
import { t } from "../language";
import { ToOpinion } from "../opinions/ToOpinion";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { submissionQuery } from "./queries";
import { ReviewScreen } from "./ReviewScreen";

export function ReviewPage() {
  const { faceId = "" } = useParams();
  const mine = useMine();
  const query = useQuery(submissionQuery(mine.id, faceId));
  if (hasCode(query.error, "blind")) return <ToOpinion faceId={faceId} problem={query.error} />;
  if (!query.data && isConflict(query.error)) {
    return (
      <Empty title={t("This map is not waiting for review")} advice={query.error.message}>
        <Group>
          <Button component={Link} to={pathIn(mine.id, "review")}>
            {t("Back to the queue")}
          </Button>
          <Button component={Link} to={pathIn(mine.id, `faces/${faceId}`)} variant="default">
            {t("Open the face")}
          </Button>
        </Group>
      </Empty>
    );
  }
  return (
    <Loaded query={query}>
      {(submission) => <ReviewScreen key={submission.review.revision} submission={submission} />}
    </Loaded>
  );
}
