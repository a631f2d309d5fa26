/** Tap to fill: contact lines, the outline and the regions' own contacts hold the domain in. */
import { cellAt, type Stretch } from "../geometry/cells";
import { between, boundsOf, cyclic, frameOf, ringContains } from "../geometry/plane";
import { orientedRings, regionContains } from "../geometry/regions";
import type { MapDocument, Mark, Point, Size } from "../types";
import { newId } from "./ids";
import { rework } from "./rework";

export function fillAt(document: MapDocument, size: Size, point: Point, classId: number): MapDocument {
  const { regions, outline, marks } = document;
  const tapped = regions.find((region) => regionContains(region, point));
  if (tapped?.class_id === classId || (outline && !ringContains(outline, point))) return document;

  const contacts = marks?.filter(({ kind }) => kind === "contact") ?? [];
  const cell = cellAt(
    point,
    (tapped ? [tapped] : regions).flatMap(orientedRings),
    [outline ?? frameOf(size)],
    contacts.map(({ points }) => points),
  );
  if (!cell) return document;
  const added = { rings: cell.rings, classId, rank: 1, isFresh: () => true };
  const filled = rework(document, { zone: boundsOf(cyclic(cell.rings, 0)), added });

  // A line that has become the edge of a region is dropped, or it would stay behind when that contact is dragged.
  const isOnFace = ({ from, to }: Stretch) => !outline || ringContains(outline, between(from, to, 0.5));
  const unspent = (mark: Mark): Mark[] => {
    const stretches = cell.lines[contacts.indexOf(mark)];
    if (!stretches?.some(({ bounds }) => bounds)) return [mark];
    const kept = runsOf(stretches, (stretch) => !stretch.bounds && !stretch.isLoose && isOnFace(stretch));
    return kept.map((points) => ({ ...mark, id: newId(), points }));
  };
  return marks ? { ...filled, marks: marks.flatMap(unspent) } : filled;
}

function runsOf(stretches: Stretch[], isKept: (stretch: Stretch) => boolean): Point[][] {
  const runs: Point[][] = [];
  let run: Point[] | null = null;
  for (const stretch of stretches) {
    if (!isKept(stretch)) run = null;
    else if (run) run.push(stretch.to);
    else runs.push((run = [stretch.from, stretch.to]));
  }
  return runs;
}
