import { ActionIcon, Button, Paper, Text } from "@mantine/core";
import { IconX } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";

import { can, useMine } from "../app/mine";
import { type Message, t } from "../language";
import { keepForOffline } from "../offline/keep";
import { DialogButton } from "../ui/DialogButton";
import { notifyDone, notifyProblem } from "../ui/notify";
import { actOn, idsOf, type Outcome } from "./bulk";
import { MoveForm, SubmitForm } from "./BulkForms";
import { BulkReport, type Report } from "./BulkReport";
import classes from "./faces.module.css";
import type { Selection } from "./useSelection";

export function BulkActions({ selection }: { selection: Selection }) {
  const mine = useMine();
  const { faces } = selection;
  const count = faces.length;
  const proposed = faces.filter(({ proposal }) => proposal);
  const [report, setReport] = useState<Report>();
  const finish = (message: Message, { done, refused }: Outcome) => {
    const summary = t(message, { count: done.length });
    if (refused.length === 0) notifyDone(summary);
    else setReport({ summary, refused, faces });
    selection.set(refused.map(({ id }) => id));
  };
  const accept = useMutation({
    mutationFn: () => actOn(mine.id, "accept-proposals", proposed),
    onSuccess: (outcome) => finish("{count, plural, one {# proposal} other {# proposals}} accepted.", outcome),
    onError: notifyProblem,
  });
  const keep = useMutation({
    mutationFn: (ids: string[]) => keepForOffline(mine.id, ids),
    onSuccess: (_, ids) =>
      notifyDone(t("{count, plural, one {# face} other {# faces}} kept on this device.", { count: ids.length })),
    onError: notifyProblem,
  });
  const changes = (
    <>
      {proposed.length > 0 && (
        <Button loading={accept.isPending} onClick={() => accept.mutate()}>
          {t("{count, plural, one {Accept # proposal} other {Accept # proposals}}", { count: proposed.length })}
        </Button>
      )}
      <DialogButton label={t("Move")} title={t("Move to a heading")}>
        {(close) => (
          <MoveForm
            faces={faces}
            onDone={(outcome) => {
              close();
              finish("{count, plural, one {# face} other {# faces}} moved.", outcome);
            }}
          />
        )}
      </DialogButton>
      <DialogButton label={t("Submit for review")}>
        {(close) => (
          <SubmitForm
            faces={faces}
            onDone={(outcome) => {
              close();
              finish("{count, plural, one {# map} other {# maps}} submitted for review.", outcome);
            }}
          />
        )}
      </DialogButton>
    </>
  );
  return (
    <>
      {count > 0 && (
        <Paper component="section" aria-label={t("Selected faces")} className={classes.bulkActions} shadow="xl">
          <ActionIcon
            size="var(--target)"
            variant="subtle"
            color="gray"
            aria-label={t("Clear selection")}
            onClick={() => selection.set([])}
          >
            <IconX size={20} aria-hidden />
          </ActionIcon>
          <Text role="status" size="sm" fw={600} mr="auto">
            {t("{count, plural, one {# selected} other {# selected}}", { count })}
          </Text>
          {can(mine, "map") && changes}
          <Button variant="default" loading={keep.isPending} onClick={() => keep.mutate(idsOf(faces))}>
            {t("Keep for offline")}
          </Button>
        </Paper>
      )}
      {report && <BulkReport report={report} close={() => setReport(undefined)} />}
    </>
  );
}
