/** An opinion in the shapes that the face's own components take, with nothing but its photo and one document. */
import type { FaceDetail, FaceMap } from "../api/types";
import { BLANK_MAP } from "../face/loading";
import type { Opinion } from "./requests";

export function bareFace({ face }: Opinion): FaceDetail {
  return { ...face, history: [], previous: null };
}

export function bareMap(document: FaceMap["document"]): FaceMap {
  return { ...BLANK_MAP, document };
}
