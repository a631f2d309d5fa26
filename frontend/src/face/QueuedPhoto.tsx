import type { FaceDetail } from "../api/types";
import { t } from "../language";
import { Empty } from "../ui/Empty";
import { PhotoRefusal } from "./Refusals";

/** Stands for the editor where only the server can decode the photo. */
export function QueuedPhoto({ face }: { face: FaceDetail }) {
  const advice = t("This browser cannot show the photo. It is kept on this device, and opens once the server has it.");
  return (
    <Empty title={face.name} advice={advice}>
      <PhotoRefusal face={face} />
    </Empty>
  );
}
