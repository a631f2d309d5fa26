import { Progress, Text } from "@mantine/core";
import { Link } from "react-router";

import { InboxButton } from "../inbox/InboxButton";
import { t } from "../language";
import { SyncStatus } from "../offline/SyncStatus";
import { percent } from "../ui/format";
import { useStore } from "../ui/Store";
import { isUnfinished } from "../uploads/UploadQueue";
import { uploadQueue } from "../uploads/queue";
import { pathIn, useMine } from "./mine";
import classes from "./shell.module.css";
import { useActivity } from "./useActivity";

export function Activity() {
  const mine = useMine();
  const activity = useActivity(mine.id);
  const uploads = useStore(uploadQueue.uploads);
  const unsent = uploads.filter(isUnfinished);
  const failed = uploads.filter(({ result }) => result.kind === "failed");
  const faces = pathIn(mine.id, "faces");
  return (
    <>
      {unsent[0] && (
        <Work
          to={pathIn(unsent[0].mineId, "faces")}
          label={t("{count, plural, one {# photo} other {# photos}} to upload", { count: unsent.length })}
          progress={1 - unsent.length / uploads.length}
        />
      )}
      {failed[0] && !unsent[0] && (
        <Work
          to={pathIn(failed[0].mineId, "faces")}
          label={t("{count, plural, one {# upload} other {# uploads}} failed", { count: failed.length })}
        />
      )}
      {activity?.jobs.map(({ id, kind, progress, has_no_worker }) => (
        <Work
          key={id}
          to={kind === "train" ? pathIn(mine.id, "models") : faces}
          label={
            has_no_worker
              ? t("Waiting for a worker")
              : kind === "train"
                ? t("Training {share}", { share: percent(progress) })
                : t("Generating faces {share}", { share: percent(progress) })
          }
          progress={progress}
        />
      ))}
      {!!activity?.drafts_waiting && (
        <Work
          to={faces}
          label={
            activity.drafts_have_no_worker
              ? t("Drafts wait for a worker")
              : t("{count, plural, one {# draft} other {# drafts}} waiting", { count: activity.drafts_waiting })
          }
        />
      )}
      <SyncStatus />
      <InboxButton />
    </>
  );
}

function Work({ to, label, progress }: { to: string; label: string; progress?: number }) {
  return (
    <Link to={to} className={classes.work}>
      <Text size="xs" truncate>
        {label}
      </Text>
      {progress !== undefined && <Progress value={progress * 100} size="xs" aria-hidden />}
    </Link>
  );
}
