import { Button, Divider, Group, Progress, Text } from "@mantine/core";
import { useState } from "react";

import { useMine } from "../app/mine";
import { t } from "../language";
import { useStore } from "../ui/Store";
import { uploadQueue } from "./queue";
import { canRetry, isUnfinished, type Upload, type UploadResult } from "./UploadQueue";
import { UploadRow } from "./UploadRow";
import classes from "./uploads.module.css";

const ROWS_AT_A_TIME = 50;
/** What needs attention comes first. */
const ORDER: UploadResult["kind"][] = ["sending", "failed", "duplicate", "kept", "added", "waiting", "skipped"];

export function UploadList() {
  const mine = useMine();
  const uploads = useStore(uploadQueue.uploads).filter(({ mineId }) => mineId === mine.id);
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  if (uploads.length === 0) return null;

  const having = (kind: UploadResult["kind"]) => uploads.filter(({ result }) => result.kind === kind);
  const left = uploads.filter(isUnfinished).length;
  const retriable = uploads.filter(canRetry);
  const counted = (kind: UploadResult["kind"]) => ({ count: having(kind).length });
  const summary = [
    t("{count} added", counted("added")),
    having("kept").length > 0 && t("{count} kept on this device", counted("kept")),
    having("duplicate").length > 0 &&
      t("{count, plural, one {# duplicate} other {# duplicates}}", counted("duplicate")),
    having("failed").length > 0 && t("{count} failed", counted("failed")),
    having("skipped").length > 0 && t("{count} skipped", counted("skipped")),
    left > 0 && t("{count} to go", { count: left }),
  ];
  return (
    <>
      <Divider my="sm" />
      <Group gap="sm">
        <Text size="sm" fw={600} role="status" flex={left > 0 ? "none" : 1}>
          {summary.filter(Boolean).join(", ")}
        </Text>
        {left > 0 && <Progress flex={1} value={shareSent(uploads) * 100} aria-label={t("All uploads")} />}
        {retriable.length > 1 && (
          <Button variant="default" onClick={() => uploadQueue.retry(retriable)}>
            {t("Retry all")}
          </Button>
        )}
        <Button variant="default" onClick={() => uploadQueue.remove(left > 0 ? having("waiting") : uploads)}>
          {left > 0 ? t("Cancel the rest") : t("Clear list")}
        </Button>
      </Group>
      <ul className={classes.list} aria-label={t("Uploads")}>
        {ORDER.flatMap(having)
          .slice(0, shown)
          .map((upload) => (
            <UploadRow key={upload.id} upload={upload} />
          ))}
        {uploads.length > shown && (
          <li>
            <Button variant="subtle" fullWidth onClick={() => setShown(shown * 2)}>
              {t("Show more")}
            </Button>
          </li>
        )}
      </ul>
    </>
  );
}

function shareSent(uploads: Upload[]): number {
  let [sent, total] = [0, 0];
  for (const { file, result } of uploads) {
    if (result.kind === "failed" || result.kind === "skipped") continue;
    total += file.size;
    if (result.kind !== "waiting") sent += file.size * (result.kind === "sending" ? result.share : 1);
  }
  return total && sent / total;
}
