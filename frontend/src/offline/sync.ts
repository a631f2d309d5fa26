/** Sends the journal to the server, from whichever page is open. */
import { isOwnerSignedIn } from "../account/session";
import { isOffline } from "../api/connection";
import { signInExpired } from "../api/expiry";
import { type Entries, isUnsent, serverIdOf } from "./entries";
import { journal, readJournal } from "./journal";
import { whileOnlySender } from "./lease";
import { sendDrawing } from "./sendDrawing";
import { sendNewFace } from "./sendNewFace";

const PAUSE_MS = 600;
const LONGEST_WAIT_MS = 15_000;

let timer: ReturnType<typeof setTimeout> | undefined;
let isRunning = false;
let failures = 0;

/** Not put off by later changes, or somebody who draws without a pause would never be saved. */
export function syncSoon(): void {
  const { drawings, newFaces } = sendable(journal.get());
  if (isRunning || isOffline.get() || signInExpired.get() || drawings.length + newFaces.length === 0) return;
  timer ??= setTimeout(() => void syncNow(), Math.min(PAUSE_MS * 2 ** failures, LONGEST_WAIT_MS));
}

export async function syncNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  if (isRunning) return;
  isRunning = true;
  try {
    await whileOnlySender(async () => {
      while (await sendRound());
    });
  } finally {
    isRunning = false;
    syncSoon();
  }
}

/**
 * Every drawing and then one photo, so that a shift's photos do not hold up what is being drawn now.
 * Tells whether a photo went, after which the next round need not wait.
 */
async function sendRound(): Promise<boolean> {
  const entries = await readJournal();
  const { drawings, newFaces } = sendable(entries);
  const outcomes = [];
  for (const { id, faceId } of drawings) {
    outcomes.push(await attempt(() => sendDrawing(id, serverIdOf(faceId, entries.newFaces))));
  }
  let hasSentPhoto = false;
  for (const face of newFaces) hasSentPhoto ||= await attempt(() => sendNewFace(face));
  failures = hasSentPhoto || outcomes.includes(true) || isOffline.get() ? 0 : failures + 1;
  return hasSentPhoto;
}

/** Asks each time whose the cookie is: somebody else may have signed in from another tab. */
async function attempt(send: () => Promise<void>): Promise<boolean> {
  if (isOffline.get() || !(await isOwnerSignedIn())) return false;
  return send().then(
    () => true,
    () => false,
  );
}

function sendable({ drawings, newFaces }: Entries): Entries {
  const lacksFace = (faceId: string) => newFaces.some(({ id, serverId }) => id === faceId && !serverId);
  return {
    drawings: drawings.filter((each) => isUnsent(each) && !each.refusal && !lacksFace(each.faceId)),
    newFaces: newFaces.filter(({ isSent, refusal }) => !isSent && !refusal),
  };
}
