import { Checkbox } from "@mantine/core";

import type { Face } from "../api/types";
import { t } from "../language";
import classes from "./faces.module.css";
import type { Selection } from "./useSelection";

export function SelectBox({ face, selection }: { face: Face; selection: Selection }) {
  return (
    <Checkbox.Card
      className={classes.selectBox}
      withBorder={false}
      aria-label={t("Select {name}", { name: face.name })}
      checked={selection.has(face.id)}
      onClick={({ shiftKey }) => selection.toggle(face.id, shiftKey)}
    >
      <Checkbox.Indicator size="md" />
    </Checkbox.Card>
  );
}

export function SelectAll({ selection: { shown, faces, set } }: { selection: Selection }) {
  if (shown.length === 0) return null;
  const isAll = faces.length === shown.length;
  return (
    <Checkbox.Card
      className={classes.selectAll}
      withBorder={false}
      checked={isAll}
      onChange={() => set(isAll ? [] : shown.map(({ id }) => id))}
    >
      <Checkbox.Indicator />
      {t("Select page")}
    </Checkbox.Card>
  );
}
