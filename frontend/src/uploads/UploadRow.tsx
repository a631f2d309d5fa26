import { Anchor, Button, Progress, Text } from "@mantine/core";
import { memo } from "react";
import { Link } from "react-router";

import { pathIn } from "../app/mine";
import { t } from "../language";
import { uploadQueue } from "./queue";
import { canRetry, type Upload } from "./UploadQueue";
import classes from "./uploads.module.css";

const LABELS = /\.(json|xml)$/i;

export const UploadRow = memo(function UploadRow({ upload }: { upload: Upload }) {
  return (
    <li className={classes.row}>
      <Text size="sm" truncate title={upload.file.name}>
        {upload.file.name}
      </Text>
      <Result upload={upload} />
      {canRetry(upload) && (
        <Button variant="subtle" onClick={() => uploadQueue.retry([upload])}>
          {t("Retry")}
        </Button>
      )}
    </li>
  );
});

function Result({ upload: { result, mineId, file } }: { upload: Upload }) {
  switch (result.kind) {
    case "waiting":
      return <span>{t("Waiting")}</span>;
    case "skipped":
      return <span>{LABELS.test(file.name) ? t("Not a photo. A reviewer can import labels.") : t("Not a photo")}</span>;
    case "sending":
      return result.share < 1 ? (
        <Progress value={result.share * 100} aria-label={t("Sent")} />
      ) : (
        <span>{t("Reading…")}</span>
      );
    case "failed":
      return <span className={classes.problem}>{result.message}</span>;
    case "added":
    case "kept":
    case "duplicate":
      return (
        <Anchor component={Link} to={pathIn(mineId, `faces/${result.face.id}`)} inherit truncate lh="var(--target)">
          {result.kind === "added" && t("Added. Open it")}
          {result.kind === "kept" && t("Saved on this device")}
          {result.kind === "duplicate" && t("Duplicate of {name}", { name: result.face.name })}
        </Anchor>
      );
  }
}
