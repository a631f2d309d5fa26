import { Alert, Badge, Group, Text } from "@mantine/core";

import type { Schemas } from "../api/types";
import { t } from "../language";
import { amount } from "../ui/format";
import { Rows } from "./Rows";
import classes from "./survey.module.css";

type Outcome = Schemas["TableRow"]["outcome"];

const OUTCOMES: Record<Outcome, { label: string; colour: string }> = {
  new: { label: t("To add"), colour: "teal" },
  revised: { label: t("To revise"), colour: "cyan" },
  unchanged: { label: t("Unchanged"), colour: "gray" },
  empty: { label: t("No result"), colour: "gray" },
  doubtful: { label: t("Doubtful"), colour: "yellow" },
  refused: { label: t("Left out"), colour: "red" },
};

export function ImportReport({ report: { counts, rows, notes, ignored_columns } }: { report: Schemas["TableReport"] }) {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  const remarks = [
    ignored_columns.length > 0 && t("Columns not read: {columns}.", { columns: ignored_columns.join(", ") }),
    total > rows.length && t("The first {shown} of {total} rows are shown.", { shown: rows.length, total }),
  ];
  const rowOf = ({ line, name, outcome, reading, message }: Schemas["TableRow"]) => ({
    key: line,
    cells: [
      line,
      name,
      <Badge key="outcome" color={OUTCOMES[outcome].colour} miw="max-content">
        {OUTCOMES[outcome].label}
      </Badge>,
      <div key="reading">
        <div className={classes.reading}>{reading}</div>
        {message && (
          <Text size="sm" c={OUTCOMES[outcome].colour + ".3"}>
            {message}
          </Text>
        )}
      </div>,
    ],
  });
  return (
    <>
      {notes.map((note) => (
        <Alert key={note} color="yellow">
          {note}
        </Alert>
      ))}
      <Group gap="xs" role="status">
        {(Object.keys(OUTCOMES) as Outcome[])
          .filter((outcome) => counts[outcome])
          .map((outcome) => (
            <Badge key={outcome} size="lg" color={OUTCOMES[outcome].colour}>
              {`${OUTCOMES[outcome].label}: ${amount(counts[outcome])}`}
            </Badge>
          ))}
        <Text size="sm" c="dimmed" miw={0}>
          {remarks.filter(Boolean).join(" ")}
        </Text>
      </Group>
      <div className={classes.preview}>
        <Rows label={t("Preview")} head={[t("Row"), t("Name"), t("Outcome"), t("Read as")]} rows={rows.map(rowOf)} />
      </div>
    </>
  );
}
