import { answer, api, onFace } from "../api/client";
import { hasCode, isTemporary, messageOf } from "../api/errors";
import { fetchFace, fetchMap } from "../api/faces";
import { t } from "../language";
import { notifyDone } from "../ui/notify";
import { amendDrawing, changeDrawing, readDrawing } from "./drawings";
import type { Drawing } from "./entries";

/** Sends a drawing's latest step, and then its submission. It rejects only where a later try may succeed. */
export async function sendDrawing(id: string, faceId: string): Promise<void> {
  const stored = await readDrawing(id);
  if (!stored) return;
  const { drawing, document } = stored;
  try {
    if (document && drawing.step > drawing.sentStep) {
      const { version } = await save(drawing, faceId, document);
      await amendDrawing(id, { sentStep: drawing.step, savedVersion: version });
    }
    // Read again: the user may have taken the submission back while the map was on its way.
    const now = drawing.submission === "waiting" ? (await readDrawing(id))?.drawing : undefined;
    if (now?.submission === "waiting" && now.step === drawing.step) await submit(drawing, faceId);
  } catch (error) {
    if (isTemporary(error)) throw error;
    if (hasCode(error, "set_aside")) {
      return amendDrawing(id, { sentStep: drawing.step, isInConflict: true, submission: undefined });
    }
    // A later step may have put right what was refused.
    const refused = { refusal: messageOf(error), submission: undefined };
    await changeDrawing(id, (now) => (now?.step === drawing.step ? { ...now, ...refused } : undefined));
  }
}

function save({ id, mineId, version, parent, step }: Drawing, faceId: string, document: string) {
  return answer(
    api.PUT("/api/v1/mines/{mine_id}/faces/{face_id}/map", {
      ...onFace(mineId, faceId),
      body: { version, parent, drawing: id, step, document: { regions: [], objects: [] } },
      // The document is JSON already, and reading megabytes of it back would make the editor stutter.
      bodySerializer: (body) =>
        `${JSON.stringify({ ...body, document: undefined }).slice(0, -1)},"document":${document}}`,
    }),
  );
}

async function submit({ id, mineId, faceName, version, parent }: Drawing, faceId: string): Promise<void> {
  const request = { ...onFace(mineId, faceId), body: { version, parent, drawing: id } };
  await answer(api.POST("/api/v1/mines/{mine_id}/faces/{face_id}/submit", request));
  // Or the device's copies would still offer the map for drawing.
  await Promise.all([fetchFace(mineId, faceId), fetchMap(mineId, faceId)]);
  await amendDrawing(id, { submission: "done" });
  notifyDone(t("{name} is submitted for review.", { name: faceName }));
}
