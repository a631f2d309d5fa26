import { ActionIcon, Anchor, Group, Text } from "@mantine/core";
import { IconChevronLeft, IconChevronRight } from "@tabler/icons-react";
import { Link } from "react-router";

import { pathIn, useMine } from "../app/mine";
import { FaceLinks } from "../face/FaceLinks";
import { FaceTitle } from "../face/FaceTitle";
import { usePageKeys } from "../face/usePageKeys";
import { t } from "../language";
import { percent } from "../ui/format";
import type { Submission } from "./queries";
import { Reasons } from "./Reasons";
import { SubmittedBy } from "./SubmittedBy";
import type { Onward } from "./useOnward";

const STEP = { size: "var(--target)", variant: "subtle", color: "gray", bg: "transparent" };

export function ReviewHeading({
  submission,
  onward: { count, goBack, goOn },
}: {
  submission: Submission;
  onward: Onward;
}) {
  const { face, review } = submission;
  usePageKeys({ ArrowLeft: () => goBack?.(), ArrowRight: () => goOn?.() });
  return (
    <div>
      <FaceTitle face={face} />
      <SubmittedBy waiting={review} />
      <Group gap={0} wrap="nowrap">
        <Anchor
          component={Link}
          to={pathIn(useMine().id, `faces/${face.id}/history`)}
          size="sm"
          lh="var(--target)"
          mr="auto"
        >
          {t("History")}
        </Anchor>
        {count !== undefined && (
          <Text size="xs" c="dimmed">
            {t("{count} waiting", { count })}
          </Text>
        )}
        <ActionIcon {...STEP} aria-label={t("Previous face")} disabled={!goBack} onClick={goBack}>
          <IconChevronLeft size={20} aria-hidden />
        </ActionIcon>
        <ActionIcon {...STEP} aria-label={t("Next face")} disabled={!goOn} onClick={goOn}>
          <IconChevronRight size={20} aria-hidden />
        </ActionIcon>
      </Group>
      <FaceLinks faceId={face.id} />
      <Reasons reasons={review.reasons} />
      <Text size="sm" mt="xs">
        {originOf(submission)}
      </Text>
    </div>
  );
}

function originOf({ map, review: { changed_share } }: Submission): string {
  if (changed_share === null) {
    return map.document.assisted ? t("Filled in from strokes or from the face before.") : t("Drawn without a draft.");
  }
  if (changed_share === 0) return t("The domains are as the model drafted them.");
  return t("The geologist changed {share} of the draft.", {
    share: changed_share < 0.01 ? "<1%" : percent(changed_share),
  });
}
