import { useDisclosure } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useCallback, useMemo, useState } from "react";

import { useUser } from "../account/session";
import { fetchMap } from "../api/faces";
import type { Face, FaceDetail, FaceMap } from "../api/types";
import { classesOf, useMine } from "../app/mine";
import {
  type ForecastContact,
  type MapDocument,
  MapEditor,
  type NeighbourFace,
  NO_AIDS,
  type Photo,
  type Pin,
  type ReviewAids,
  type Stop,
} from "../editor";
import { useScale } from "./useScale";
import { useStrokeMapper } from "./useStrokeMapper";

interface Props {
  face: FaceDetail;
  /** Read once: a new key loads another. */
  map: FaceMap;
  readOnly: boolean;
  onChange: (document: MapDocument) => void;
  onOpenPolygon: (isOpen: boolean) => void;
  onPhotoShown?: () => void;
  panel: ReactNode;
  pins?: Pin[];
  stops?: Stop[];
  review?: ReviewAids;
  /** The page's to give, so that a second opinion is drawn without it. */
  forecast?: ForecastContact[];
  next?: Face | null;
  hasCall?: boolean;
}

/** The editor, given what it needs from the server and the mine. */
export function FaceEditor({ face, map, next = null, hasCall = true, onChange, onPhotoShown, ...rest }: Props) {
  const mine = useMine();
  const user = useUser();
  const domains = useMemo(() => classesOf(mine, "domain"), [mine]);
  const objectClasses = useMemo(() => classesOf(mine, "object"), [mine]);
  const [outline, setOutline] = useState((map.document as MapDocument).outline);
  const passOn = useCallback(
    (document: MapDocument) => {
      setOutline(document.outline);
      onChange(document);
    },
    [onChange],
  );
  // What is not needed to look at the face is fetched after its photo.
  const [isShown, { open: show }] = useDisclosure(false, { onOpen: onPhotoShown });
  return (
    <MapEditor
      {...NO_AIDS}
      photo={photoOf(face)}
      // The schema cannot say that a point has two numbers and a box four, but the server checks it.
      initial={map.document as MapDocument}
      domains={domains}
      objectClasses={objectClasses}
      confidenceUrl={map.confidence_url}
      {...useScale(face.id, rest.readOnly ? undefined : outline)}
      {...standingOf(map)}
      previous={useNeighbour(mine.id, isShown ? face.previous : null)}
      next={useNeighbour(mine.id, isShown ? next : null)}
      caller={hasCall ? { name: user.name, timeZone: mine.time_zone } : null}
      {...useStrokeMapper(face, isShown && !rest.readOnly)}
      onChange={passOn}
      onPhotoShown={show}
      {...rest}
    />
  );
}

function useNeighbour(mineId: string, face: Face | null): NeighbourFace | null {
  const { data: map } = useQuery({
    queryKey: ["neighbouring map", face?.id],
    queryFn: () => fetchMap(mineId, face?.id ?? ""),
    enabled: face !== null,
  });
  return useMemo(() => {
    if (!face || !map) return null;
    const document = map.document as MapDocument;
    return { name: face.name, photo: photoOf(face), document, ...standingOf(map) };
  }, [face, map]);
}

function photoOf({ photo: { width, height }, urls }: Face): Photo {
  return { width, height, thumbnailUrl: urls.thumbnail, previewUrl: urls.preview, tilesUrl: urls.tiles };
}

function standingOf(map: FaceMap) {
  return { maskUrl: map.mask_url, drafted: map.drafted_by !== null, signed: map.state === "accepted" };
}
