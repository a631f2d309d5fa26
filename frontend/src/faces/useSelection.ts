import { useState } from "react";
import { useLocation } from "react-router";

import type { Face } from "../api/types";

export type Selection = ReturnType<typeof useSelection>;

/** Only faces on show count as selected, so that no action reaches one out of sight. */
export function useSelection(shown: Face[]) {
  const { key: view } = useLocation();
  const [chosen, setChosen] = useState<{ view: string; ids: string[]; anchor?: string }>();
  const { ids = [], anchor } = chosen?.view === view ? chosen : {};
  const shownIds = shown.map(({ id }) => id);
  return {
    shown,
    faces: shown.filter(({ id }) => ids.includes(id)),
    has: (id: string) => ids.includes(id),
    set: (ids: string[]) => setChosen({ view, ids }),
    /** A range reaches back to the face that was last toggled. */
    toggle: (id: string, isRange: boolean) => {
      const start = isRange && anchor && shownIds.includes(anchor) ? anchor : id;
      const ends = [shownIds.indexOf(start), shownIds.indexOf(id)];
      const range = shownIds.slice(Math.min(...ends), Math.max(...ends) + 1);
      const others = ids.filter((each) => !range.includes(each));
      setChosen({ view, ids: ids.includes(id) ? others : [...others, ...range], anchor: id });
    },
  };
}
