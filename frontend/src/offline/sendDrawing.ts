import { hasCode, isTemporary, messageOf } from "../api/errors";
import { notifyDone } from "../ui/notify";
import { faceMap, secondOpinion } from "./destinations";
import { amendDrawing, changeDrawing, readDrawing } from "./drawings";

/** Sends a drawing's latest step, and then its submission. It rejects only where a later try may succeed. */
export async function sendDrawing(id: string, faceId: string): Promise<void> {
  const stored = await readDrawing(id);
  if (!stored) return;
  const { drawing, document } = stored;
  const destination = (drawing.isOpinion ? secondOpinion : faceMap)(drawing, faceId);
  try {
    if (document && drawing.step > drawing.sentStep) {
      const { version } = await destination.save(document);
      await amendDrawing(id, { sentStep: drawing.step, savedVersion: version });
    }
    // Read again: the user may have taken the submission back while the map was on its way.
    const now = drawing.submission === "waiting" ? (await readDrawing(id))?.drawing : undefined;
    if (now?.submission === "waiting" && now.step === drawing.step) {
      const news = await destination.submit();
      await amendDrawing(id, { submission: "done" });
      notifyDone(news);
    }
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
