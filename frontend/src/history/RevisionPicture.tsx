import { Group, Text } from "@mantine/core";

import type { FaceDetail } from "../api/types";
import { useMine } from "../app/mine";
import { MapPicture } from "../face/MapPicture";
import { t } from "../language";
import { moment } from "../ui/format";
import { Generated } from "../ui/Generated";
import { Loaded } from "../ui/Loaded";
import { useRevisionMap } from "./queries";
import { FateBadge, type Revision, titleOf } from "./revisions";

const PINS_ACROSS_PHOTO = 16;

/** With the comments that a reviewer pinned to it, numbered as in their list. */
export function RevisionPicture({ face, revision }: { face: FaceDetail; revision: Revision }) {
  const { time_zone } = useMine();
  const { id, author, made_at, is_simulated, ending } = revision;
  const size = Math.max(face.photo.width, face.photo.height) / PINS_ACROSS_PHOTO;
  const pins = ending?.comments.map(({ point }, index) => (
    <g key={index} transform={`translate(${point.join(" ")}) scale(${size})`}>
      <circle r={0.5} fill="var(--mantine-color-red-9)" stroke="white" strokeWidth={0.06} />
      <text fontSize={0.6} fontWeight={600} fill="white" textAnchor="middle" dominantBaseline="central">
        {index + 1}
      </text>
    </g>
  ));
  return (
    <>
      <Loaded query={useRevisionMap(face.id, id)}>
        {(map) => (
          <MapPicture face={face} map={map} label={titleOf(revision)}>
            {pins}
          </MapPicture>
        )}
      </Loaded>
      <Group gap={6}>
        <FateBadge revision={revision} />
        <Text size="sm" c="dimmed">
          {[author, moment(made_at, time_zone)].filter(Boolean).join(" · ")}
        </Text>
        {is_simulated && <Generated>{t("Simulated")}</Generated>}
      </Group>
      {ending?.note && (
        <Text size="sm" lineClamp={2}>
          {t("Why: {reason}", { reason: ending.note })}
        </Text>
      )}
    </>
  );
}
