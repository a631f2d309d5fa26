import type { ReactNode } from "react";

import type { FaceDetail, FaceMap } from "../api/types";
import { classWithId, useMine } from "../app/mine";

interface Props {
  face: { photo: Pick<FaceDetail["photo"], "width" | "height">; urls: Pick<FaceDetail["urls"], "preview"> };
  map: Pick<FaceMap, "document" | "mask_url">;
  label: string;
  /** SVG to go on top, in the photo's pixels. */
  children?: ReactNode;
}

/** A small, still picture of a map on its photo. */
export function MapPicture({ face, map, label, children }: Props) {
  const mine = useMine();
  const { width, height } = face.photo;
  const { regions, objects, marks = [], outline } = map.document;
  const byDomain = [...new Set(regions.map(({ class_id }) => class_id))].map((id) => ({
    id,
    colour: classWithId(mine, "domain", id)?.colour,
    rings: regions.flatMap(({ class_id, rings }) => (class_id === id ? rings : [])),
  }));
  const boxes = objects.map(({ box: [x0, y0, x1, y1] }) => `M${x0},${y0}H${x1}V${y1}H${x0}Z`);
  // The first point comes twice, so that a mark of one point shows as a dot.
  const lines = marks.map(({ points }) => `M${[points[0], ...points].join(" ")}`);
  const cover = { width, height, preserveAspectRatio: "none" };
  const thin = { strokeWidth: 2, vectorEffect: "non-scaling-stroke" };
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label} style={{ maxHeight: "40dvh" }}>
      <image href={face.urls.preview} {...cover} />
      {map.mask_url && <image href={map.mask_url} {...cover} opacity={0.5} />}
      {byDomain.map(({ id, colour, rings }) => (
        <path
          key={id}
          d={rings.map((ring) => `M${ring.join(" ")}Z`).join("")}
          fill={colour}
          fillOpacity={0.5}
          fillRule="evenodd"
          stroke={colour}
          {...thin}
        />
      ))}
      <path d={[...boxes, ...lines].join("")} fill="none" stroke="white" strokeLinecap="round" {...thin} />
      {outline && <polygon points={outline.join(" ")} fill="none" stroke="white" strokeDasharray="6 4" {...thin} />}
      {children}
    </svg>
  );
}
