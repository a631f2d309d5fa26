/** Levels and their headings, with counts: a column on a wide screen, and a drop-down on a narrow one. */
import { NativeSelect } from "@mantine/core";
import { useNavigate } from "react-router";

import type { Schemas } from "../api/types";
import { t } from "../language";
import { amount } from "../ui/format";
import classes from "./faces.module.css";
import { FilterLink } from "./FilterLink";
import { type Filters, NO_HEADING, useFilters } from "./filters";

/** With more than this, only the chosen level shows its headings. */
const MOST_HEADINGS_UNFOLDED = 12;

type Places = Schemas["Places"];

interface Choice {
  label: string;
  count: number;
  to: string;
  isCurrent: boolean;
  isHeading?: boolean;
  isFolded?: boolean;
}

export function PlaceNavigator({ places }: { places: Places }) {
  const shown = useChoices(places).filter(({ isFolded }) => !isFolded);
  return (
    <nav aria-label={t("Levels and headings")} className={classes.navigator}>
      {shown.map(({ to, label, count, isCurrent, isHeading }) => (
        <FilterLink
          key={to}
          {...{ to, label, count, isCurrent }}
          {...(isHeading ? { pl: "xl", fw: 400 } : { fw: 600 })}
          justify="space-between"
          fullWidth
        />
      ))}
    </nav>
  );
}

export function PlaceSelect({ places }: { places: Places }) {
  const choices = useChoices(places);
  const navigate = useNavigate();
  return (
    <NativeSelect
      aria-label={t("Levels and headings")}
      className={classes.placeSelect}
      data={choices.map(({ to, label, count, isHeading }) => ({
        value: to,
        label: `${isHeading ? "\u2003" : ""}${label} (${amount(count)})`,
      }))}
      value={choices.find(({ isCurrent }) => isCurrent)?.to}
      onChange={({ currentTarget }) => void navigate(currentTarget.value)}
    />
  );
}

function useChoices({ headings, no_heading }: Places): Choice[] {
  const { filters, addressWith } = useFilters();
  const choice = (label: string, count: number, { level, heading }: Filters): Choice => ({
    label,
    count,
    to: addressWith({ level, heading }),
    isCurrent: level === filters.level && heading === filters.heading,
  });
  const total = (some: typeof headings) => some.reduce((sum, { count }) => sum + count, 0);
  const choices = [choice(t("All levels"), total(headings) + no_heading, {})];
  if (no_heading > 0) choices.push(choice(t("No heading"), no_heading, { heading: NO_HEADING }));
  for (const [level, itsOwn] of Map.groupBy(headings, ({ level_id }) => level_id)) {
    const isOpen = level === filters.level || itsOwn.some(({ id }) => id === filters.heading);
    const isFolded = headings.length > MOST_HEADINGS_UNFOLDED && !isOpen;
    choices.push(
      choice(levelLabel(itsOwn[0]?.level ?? ""), total(itsOwn), { level }),
      ...itsOwn.map(({ id, name, count }) => ({ ...choice(name, count, { heading: id }), isHeading: true, isFolded })),
    );
  }
  // The other filters can leave the chosen place with no faces, and so out of the count.
  if (!choices.some(({ isCurrent }) => isCurrent)) choices.splice(1, 0, choice(t("Chosen place"), 0, filters));
  return choices;
}

function levelLabel(name: string): string {
  if (!name) return t("No level");
  return /^-?\d+$/.test(name) ? t("Level {name}", { name }) : name;
}
