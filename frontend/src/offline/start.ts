import { finishSigningOut, isOwnerSignedIn } from "../account/session";
import { isOffline } from "../api/connection";
import { signInExpired } from "../api/expiry";
import { refreshPage } from "../api/queryClient";
import { notifyProblem } from "../ui/notify";
import { dropOldCopies, KEPT_MS } from "./copies";
import { askToPersist } from "./device";
import { removeDrawings } from "./drawings";
import { dropOldTallies } from "./effort";
import { type Entries, isSettled } from "./entries";
import { journal } from "./journal";
import { removeNewFace } from "./newFaces";
import { owner } from "./owner";
import { pendingFaces } from "./pending";
import { syncSoon } from "./sync";

const RECONNECT_MS = 3000;

/** Outside React, so that the journal goes to the server from every page. */
export function startJournal(): void {
  for (const store of [journal, isOffline, signInExpired]) store.subscribe(syncSoon);
  // With no storage there is nothing to tidy, and the header says why.
  owner.subscribe(() => void tidy().catch(() => undefined));

  let before = journal.get();
  journal.subscribe(() => {
    tellOfChanges(before, journal.get());
    before = journal.get();
  });

  // If it fails, the next page or sign-in tries again.
  isOffline.subscribe(() => isOffline.get() || void finishSigningOut().catch(() => undefined));
  const reconnect = () => (isOffline.get() || signInExpired.get()) && void isOwnerSignedIn();
  setInterval(reconnect, RECONNECT_MS);
  for (const event of ["online", "offline"]) addEventListener(event, () => void isOwnerSignedIn());
}

/** It reads the journal too, which starts the sending. Work that the server lacks is never too old. */
async function tidy(): Promise<void> {
  const isOld = ({ changedAt }: { changedAt: number }) => changedAt < Date.now() - KEPT_MS;
  await removeDrawings((drawing) => isSettled(drawing) && isOld(drawing));
  const { drawings, newFaces } = journal.get();
  for (const face of newFaces) {
    if (face.isSent && isOld(face) && !drawings.some(({ faceId }) => faceId === face.id)) await removeNewFace(face.id);
  }
  dropOldTallies();
  await dropOldCopies();
}

function tellOfChanges(before: Entries, now: Entries): void {
  if (now.drawings.length > before.drawings.length) void askToPersist();
  if (arrivals(now).some((id) => !arrivals(before).includes(id))) refreshPage();
  const known = pendingFaces(before);
  for (const { faceId, name, problem } of pendingFaces(now)) {
    const isKnown = known.some((each) => each.faceId === faceId && each.problem === problem);
    if (problem && !isKnown) notifyProblem({ message: `${name}: ${problem}` });
  }
}

/** What has changed the server's lists of faces. */
function arrivals({ drawings, newFaces }: Entries): string[] {
  const submitted = drawings.filter(({ submission }) => submission === "done");
  return [...submitted, ...newFaces.filter(({ isSent }) => isSent)].map(({ id }) => id);
}
