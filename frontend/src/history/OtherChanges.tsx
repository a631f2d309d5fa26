import { Table, Text } from "@mantine/core";

import type { Schemas } from "../api/types";
import { classWithId, useMine } from "../app/mine";
import { captionOf } from "../editor/painting/sceneOf";
import { t } from "../language";
import { DESTINATIONS } from "../ui/destinations";
import { moment, NO_VALUE } from "../ui/format";

const MARKS: Record<Schemas["MarkKind"], string> = {
  contact: t("Contact"),
  fault: t("Fault"),
  joint: t("Joint"),
  channel: t("Channel sample"),
  sample: t("Point sample"),
  note: t("Note"),
};

/** The objects, marks, call and outline that were added, removed or changed. */
export function OtherChanges({ found }: { found: Schemas["Differences"] }) {
  const mine = useMine();
  const callInWords = ({ destination, by, at }: Schemas["Call"]) =>
    `${t("Call")}: ${DESTINATIONS[destination]} (${by}, ${moment(at, mine.time_zone)})`;
  const rows = [
    ...rowsOf([found.call], callInWords),
    ...rowsOf([found.outline], () => t("Face outline")),
    ...rowsOf(found.marks, markInWords),
    ...rowsOf(found.objects, ({ class_id }) => classWithId(mine, "object", class_id)?.name ?? t("Unknown")),
  ];
  if (rows.length === 0) {
    return (
      <Text size="sm" c="dimmed">
        {t("The objects, the marks and the call are the same in both.")}
      </Text>
    );
  }
  const data = { head: [t("Objects, marks and call"), t("Before"), t("After")], body: rows };
  return <Table data={data} layout="fixed" aria-label={t("Objects, marks and call")} />;
}

function rowsOf<Thing>(
  changes: ({ before: Thing | null; after: Thing | null } | null)[],
  inWords: (thing: Thing) => string,
): string[][] {
  return changes
    .filter((change) => change !== null)
    .map(({ before, after }) => {
      const [was, is] = [before ? inWords(before) : NO_VALUE, after ? inWords(after) : NO_VALUE];
      if (!before || !after) return [before ? t("Removed") : t("New"), was, is];
      return [was === is ? t("Moved or redrawn") : t("Changed"), was, is];
    });
}

function markInWords({ kind, text, dip, dip_direction }: Schemas["Mark"]): string {
  // A caption would cut the text short, perhaps before the words that changed.
  const details = [text, captionOf({ dip, dip_direction })].filter(Boolean).join(" ");
  return details ? `${MARKS[kind]}: ${details}` : MARKS[kind];
}
