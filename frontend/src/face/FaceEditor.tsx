import { type ReactNode, useMemo } from "react";

import type { FaceDetail, FaceMap } from "../api/types";
import { classesOf, useMine } from "../app/mine";
import { type MapDocument, MapEditor } from "../editor";

interface Props {
  face: FaceDetail;
  /** Read once: a new key loads another. */
  map: FaceMap;
  readOnly: boolean;
  onChange: (document: MapDocument) => void;
  onOpenPolygon: (isOpen: boolean) => void;
  panel: ReactNode;
}

/** The editor, given what it needs from the server and the mine. */
export function FaceEditor({ face, map, ...rest }: Props) {
  const mine = useMine();
  const domains = useMemo(() => classesOf(mine, "domain"), [mine]);
  const objectClasses = useMemo(() => classesOf(mine, "object"), [mine]);
  return (
    <MapEditor
      photo={{ ...face.photo, previewUrl: face.urls.preview, fullUrl: face.urls.full }}
      // The schema cannot say that a point has two numbers and a box four, but the server checks it.
      initial={map.document as MapDocument}
      domains={domains}
      objectClasses={objectClasses}
      maskUrl={map.mask_url}
      confidenceUrl={map.confidence_url}
      predicted={map.drafted_by !== null && map.state !== "accepted"}
      {...rest}
    />
  );
}
