import { Alert, Button, Checkbox, Group, NativeSelect } from "@mantine/core";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";

import { useMine } from "../app/mine";
import { t } from "../language";
import { Waiting } from "../ui/Loaded";
import { notifyDone } from "../ui/notify";
import { ImportReport } from "./ImportReport";
import { sendTable, type TableKind, type TableOptions } from "./tables";
import { type Anchor, ANCHORS, choicesOf } from "./words";

const AS_IT_IS: TableOptions = { store: false, is_confirmed: false, is_swapped: false, anchor: "centre" };
const DECIMAL_MARKS = { "": t("As the file shows"), ".": t("Point: 1234.5"), ",": t("Comma: 1234,5") };

export function ImportPreview({ kind, file, onDone }: { kind: TableKind; file: File; onDone: () => void }) {
  const mine = useMine();
  const [options, setOptions] = useState(AS_IT_IS);
  const change = (changes: Partial<TableOptions>) => setOptions({ ...options, is_confirmed: false, ...changes });
  const preview = useQuery({
    queryKey: ["table preview", useId(), options],
    queryFn: () => sendTable(mine.id, kind, file, options),
    placeholderData: keepPreviousData,
    staleTime: "static",
    gcTime: 0,
  });
  const store = useMutation({
    mutationFn: () => sendTable(mine.id, kind, file, { ...options, store: true }),
    onSuccess: ({ counts }) => {
      notifyDone(
        t("{count, plural, one {# row is} other {# rows are}} stored.", { count: counts.new + counts.revised }),
      );
      onDone();
    },
  });
  const { data: report } = preview;
  const error = preview.error ?? store.error;
  const count = report ? report.counts.new + report.counts.revised : 0;
  return (
    <>
      <Group align="end">
        <NativeSelect
          label={t("Decimal mark")}
          data={choicesOf(DECIMAL_MARKS)}
          onChange={({ target }) => change({ decimal_mark: target.value as TableOptions["decimal_mark"] })}
        />
        {report && report.sheets.length > 1 && (
          <NativeSelect
            label={t("Sheet")}
            data={report.sheets}
            value={options.sheet ?? report.sheet}
            onChange={({ target }) => change({ sheet: target.value })}
          />
        )}
        {kind === "positions" && (
          <NativeSelect
            label={t("What was measured")}
            data={choicesOf(ANCHORS)}
            onChange={({ target }) => change({ anchor: target.value as Anchor })}
          />
        )}
        {kind !== "assays" && (
          <Checkbox
            label={t("Exchange easting and northing")}
            onChange={({ target }) => change({ is_swapped: target.checked })}
          />
        )}
      </Group>
      {preview.isPending && <Waiting />}
      {report && <ImportReport report={report} />}
      {report && (report.counts.doubtful > 0 || options.is_confirmed) && (
        <Checkbox
          label={t("The doubtful rows are right. Store them too.")}
          checked={options.is_confirmed}
          onChange={({ target }) => change({ is_confirmed: target.checked })}
        />
      )}
      {error && <Alert color="red">{error.message}</Alert>}
      {report && (
        <Button disabled={!count || preview.isFetching} loading={store.isPending} onClick={() => store.mutate()}>
          {t("{count, plural, =0 {Nothing to store} one {Store # row} other {Store # rows}}", { count })}
        </Button>
      )}
    </>
  );
}
