import { Badge, Group } from "@mantine/core";

import type { Mine, Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { duration } from "../kpis/duration";
import { t } from "../language";
import { percent } from "../ui/format";

function wordsOf({ kind, value }: Schemas["Reason"], mine: Mine): string {
  switch (kind) {
    case "doubt":
      return mine.classes.some(({ is_ore }) => is_ore)
        ? t("Low confidence on {share} of the ore and its contacts", { share: percent(value) })
        : t("Low confidence on {share} of the face", { share: percent(value) });
    case "flagged":
      return t("{count, plural, one {# flagged object} other {# flagged objects}}", { count: value });
    case "guess":
      return t("Its draft was only a guess");
    case "disagreement":
      return t("Differs from its neighbours by {share}", { share: percent(value) });
    case "age":
      return t("Has waited {time}", { time: duration(value) });
  }
}

const WRAPPING = {
  root: { height: "auto", paddingBlock: 2 },
  label: { whiteSpace: "normal", textAlign: "start" },
} as const;

/** Why a map has its place in the queue, the weightiest reason first. */
export function Reasons({ reasons }: { reasons: Schemas["Reason"][] }) {
  const mine = useMine();
  return (
    <Group gap={4}>
      {reasons.map((reason) => (
        <Badge key={reason.kind} color={reason.kind === "age" ? "gray" : "yellow"} lh={1.3} styles={WRAPPING}>
          {wordsOf(reason, mine)}
        </Badge>
      ))}
      {reasons.length === 0 && <Badge color="gray">{t("Nothing stands out")}</Badge>}
    </Group>
  );
}
