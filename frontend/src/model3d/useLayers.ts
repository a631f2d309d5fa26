import { useMemo, useState } from "react";

import { classesOf, useMine } from "../app/mine";
import type { ListedFace } from "./queries";
import type { Photos } from "./scene/look";

export type Layers = ReturnType<typeof useLayers>;

/** The domains of the faces on show, and what the user has switched on. Ore is on at first, since waste would hide it. */
export function useLayers(faces: ListedFace[]) {
  const mine = useMine();
  const [choices, setChoices] = useState({ photos: "clean" as Photos, showsInterpolated: true });
  const [switched, setSwitched] = useState<Record<number, boolean>>({});

  const domains = useMemo(() => {
    const volumes = new Map<number, number>();
    for (const { class_id, cubic_metres } of faces.flatMap(({ mesh }) => mesh?.volumes ?? [])) {
      volumes.set(class_id, (volumes.get(class_id) ?? 0) + cubic_metres);
    }
    return classesOf(mine, "domain")
      .map((domain) => ({ ...domain, volume: volumes.get(domain.class_id) ?? 0 }))
      .filter(({ volume }) => volume > 0)
      .sort((a, b) => Number(b.is_ore) - Number(a.is_ore) || a.volume - b.volume);
  }, [mine, faces]);

  const colours = useMemo(
    () => Object.fromEntries(classesOf(mine, "domain").map(({ class_id, colour }) => [class_id, colour])),
    [mine],
  );
  const shownDomains = useMemo(() => {
    const hasOre = domains.some(({ is_ore }) => is_ore);
    return domains
      .filter(({ class_id, is_ore }) => switched[class_id] ?? (is_ore || !hasOre))
      .map(({ class_id }) => class_id);
  }, [domains, switched]);

  return {
    domains,
    look: useMemo(() => ({ ...choices, colours, shownDomains }), [choices, colours, shownDomains]),
    choose: (change: Partial<typeof choices>) => setChoices({ ...choices, ...change }),
    switchDomain: (classId: number, isOn: boolean) => setSwitched({ ...switched, [classId]: isOn }),
  };
}
