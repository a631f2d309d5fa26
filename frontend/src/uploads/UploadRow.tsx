import { Anchor, Button, Progress, Text } from "@mantine/core";
import { memo } from "react";
import { Link } from "react-router";

import { pathIn } from "../app/mine";
import { uploadQueue } from "./queue";
import { canRetry, type Upload } from "./UploadQueue";
import classes from "./uploads.module.css";

export const UploadRow = memo(function UploadRow({ upload }: { upload: Upload }) {
  return (
    <li className={classes.row}>
      <Text size="sm" truncate title={upload.file.name}>
        {upload.file.name}
      </Text>
      <Result upload={upload} />
      {canRetry(upload) && (
        <Button variant="subtle" onClick={() => uploadQueue.retry([upload])}>
          Retry
        </Button>
      )}
    </li>
  );
});

function Result({ upload: { result, mineId } }: { upload: Upload }) {
  switch (result.kind) {
    case "waiting":
      return <span>Waiting</span>;
    case "sending":
      return result.share < 1 ? <Progress value={result.share * 100} aria-label="Sent" /> : <span>Reading…</span>;
    case "failed":
      return <span className={classes.problem}>{result.message}</span>;
    case "added":
    case "duplicate":
      return (
        <Anchor component={Link} to={pathIn(mineId, `faces/${result.face.id}`)} inherit truncate lh="var(--target)">
          {result.kind === "added" ? "Added" : `Duplicate of ${result.face.name}`}
        </Anchor>
      );
  }
}
