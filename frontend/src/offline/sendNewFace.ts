import { isTemporary, messageOf } from "../api/errors";
import { describeFace } from "../api/faces";
import { t } from "../language";
import { notifyDone } from "../ui/notify";
import { postPhoto } from "../uploads/postPhoto";
import { amendDrawing } from "./drawings";
import { drawingsOn, type NewFace } from "./entries";
import { readJournal } from "./journal";
import { keepFace } from "./keep";
import { amendNewFace, photoOf } from "./newFaces";

/** Uploads a face that was begun on this device. It rejects only where a later try may succeed. */
export async function sendNewFace(face: NewFace): Promise<void> {
  const { id, mineId } = face;
  try {
    const serverId = face.serverId ?? (await upload(face));
    // Read again, since a photo can take minutes to go.
    const now = (await readJournal()).newFaces.find((each) => each.id === id);
    if (now?.isRenamed && serverId === id) {
      await describeFace(mineId, id, { name: now.name, level: now.level, heading: now.heading });
    }
    // Before the device lets go of its own photo, as the network may not last.
    await keepFace(mineId, serverId);
    await amendNewFace(id, { isSent: true });
  } catch (error) {
    if (isTemporary(error)) throw error;
    await amendNewFace(id, { refusal: messageOf(error) });
  }
}

async function upload({ id, mineId, fileName, level, heading, size }: NewFace): Promise<string> {
  const photo = (await photoOf(id))?.original ?? new Blob();
  const { face } = await postPhoto(mineId, new File([photo], fileName), { id, level, heading, kind: "face" });
  // The server also turns a photo by tags that browsers ignore.
  if (size && (size.width !== face.photo.width || size.height !== face.photo.height)) {
    const refusal = t("The server turned this photo, so what you drew on it may not fit. Open it again and check.");
    for (const drawing of drawingsOn(id, await readJournal())) await amendDrawing(drawing.id, { refusal });
  }
  await amendNewFace(id, { serverId: face.id });
  if (face.id !== id) notifyDone(t("The mine already has this photo, as {name}.", { name: face.name }));
  return face.id;
}
