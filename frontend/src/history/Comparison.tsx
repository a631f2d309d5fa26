import { NativeSelect } from "@mantine/core";
import { useSearchParams } from "react-router";

import type { FaceDetail } from "../api/types";
import { t } from "../language";
import { Empty } from "../ui/Empty";
import { NO_VALUE } from "../ui/format";
import { Differences } from "./Differences";
import classes from "./history.module.css";
import { RevisionPicture } from "./RevisionPicture";
import { type Revision, titleOf } from "./revisions";
import { type Pair, usePair } from "./usePair";

const SIDES: [keyof Pair, string][] = [
  ["before", t("Before")],
  ["after", t("After")],
];

export function Comparison({ face, revisions }: { face: FaceDetail; revisions: Revision[] }) {
  const pair = usePair(revisions, face.history);
  const [, setAddress] = useSearchParams();
  if (!pair) {
    return <Empty title={t("No revisions yet")} advice={t("Each draft, submission and accepted map is kept here.")} />;
  }
  const { before, after } = pair;
  const choose = (side: keyof Pair, number: string) =>
    setAddress(
      { ...(before && { before: String(before.number) }), after: String(after.number), [side]: number },
      { replace: true, preventScrollReset: true },
    );
  const choices = revisions.map((each) => ({ value: String(each.number), label: titleOf(each) }));
  return (
    <div className={classes.comparison}>
      {SIDES.filter(([side]) => pair[side] ?? revisions.length > 1).map(([side, label]) => (
        <div key={side} className={classes.cell} role="group" aria-label={label}>
          <NativeSelect
            label={revisions.length > 1 ? label : t("Revision")}
            data={pair[side] ? choices : [{ value: "", label: NO_VALUE }, ...choices]}
            value={pair[side]?.number ?? ""}
            onChange={(event) => choose(side, event.currentTarget.value)}
          />
          {pair[side] && <RevisionPicture face={face} revision={pair[side]} />}
        </div>
      ))}
      {before && <Differences face={face} before={before} after={after} />}
    </div>
  );
}
