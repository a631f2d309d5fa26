import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";

import { fetchFace } from "../api/faces";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";
import { placeOf } from "../faces/states";
import { useHeadings } from "../faces/useHeadings";
import { t } from "../language";

export type Place = Pick<Schemas["NewExportRequest"], "level" | "heading" | "face">;

/** The face that the address names, or else the whole mine. */
export function useFirstPlace(): Place {
  const face = useSearchParams()[0].get("face");
  return face ? { face } : {};
}

/** The options of a list, whose values are places as JSON. */
export function usePlaces() {
  const mine = useMine();
  const { face } = useFirstPlace();
  const headings = useHeadings();
  const { data: faceName = "" } = useQuery({
    queryKey: ["name of the exported face", face],
    queryFn: async () => (face ? (await fetchFace(mine.id, face)).name : ""),
  });
  const option = (place: Place, label: string) => ({ value: JSON.stringify(place), label });
  const levels = [...new Set(headings.map(({ level }) => level).filter(Boolean))];
  const groups = [
    { group: t("Face"), items: face ? [option({ face }, faceName)] : [] },
    { group: t("Level"), items: levels.map((level) => option({ level }, level)) },
    {
      group: t("Heading"),
      items: headings.map(({ level, name }) => option({ level, heading: name }, placeOf({ level, heading: name }))),
    },
  ];
  return [option({}, t("The whole mine")), ...groups.filter(({ items }) => items.length > 0)];
}
