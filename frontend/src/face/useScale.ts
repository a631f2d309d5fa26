import { useMemo } from "react";

import type { Homography, Point } from "../editor";
import { spanning } from "../editor/measures/metres";
import { useUnit } from "../survey/conventions";
import { useSurveyOf } from "./usePlacement";

/**
 * What the editor measures with. A face that was placed by its width is scaled again when its map is submitted, so the
 * `outline` being drawn sets the scale here already.
 */
export function useScale(faceId: string, outline: Point[] | undefined) {
  const { placement, width } = useSurveyOf(faceId) ?? {};
  const unit = useUnit();
  const stored = placement?.frame.homography as Homography | undefined;
  const scale = useMemo(
    () => (stored && width && outline ? spanning(stored, outline, width) : stored),
    [stored, outline, width],
  );
  return scale && unit && { scale, unit };
}
