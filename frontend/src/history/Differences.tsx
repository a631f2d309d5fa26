import { Text } from "@mantine/core";

import type { FaceDetail } from "../api/types";
import { useMine } from "../app/mine";
import { MapPicture } from "../face/MapPicture";
import { t } from "../language";
import { Figure } from "../ui/Figure";
import { finePercent } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { DomainAreas } from "./DomainAreas";
import classes from "./history.module.css";
import { OtherChanges } from "./OtherChanges";
import { changesUrl, useDifferences } from "./queries";
import type { Revision } from "./revisions";

export function Differences({ face, before, after }: { face: FaceDetail; before: Revision; after: Revision }) {
  const ground = changesUrl(useMine().id, face.id, before.id, after.id);
  const { width, height } = face.photo;
  return (
    <Loaded query={useDifferences(face.id, before.id, after.id)}>
      {(found) => {
        const document = { regions: [], objects: latestOf(found.objects), marks: latestOf(found.marks) };
        return (
          <>
            <div className={classes.cell}>
              <MapPicture face={face} map={{ document, mask_url: null }} label={t("What changed")}>
                <image href={ground} width={width} height={height} preserveAspectRatio="none" opacity={0.7} />
              </MapPicture>
              <Text size="sm" c="dimmed">
                {t("Changed ground is cyan. Changed objects and marks are white.")}
              </Text>
            </div>
            <div className={classes.cell}>
              <Figure label={t("Ground changed")} value={finePercent(found.changed_share)}>
                {t("Of the ground that either one maps, inside the face outline.")}
              </Figure>
              <DomainAreas domains={found.domains} />
            </div>
            <div className={classes.wide}>
              <OtherChanges found={found} />
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function latestOf<Shape>(changes: { before: Shape | null; after: Shape | null }[]): Shape[] {
  return changes.flatMap(({ before, after }) => after ?? before ?? []);
}
