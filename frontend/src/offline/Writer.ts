import { Store } from "../ui/Store";
import { changeDrawing, removeDrawings } from "./drawings";
import { recordWork } from "./effort";
import { type Drawing, isSettled, type StoredDrawing } from "./entries";
import { serialise } from "./serialise";
import { newUuid } from "./uuid";

type Origin = Pick<Drawing, "mineId" | "faceId" | "faceName" | "isOpinion" | "version" | "parent">;

/** Puts one editor's changes in the journal as they are made. */
export class Writer {
  /** How many changes are not in the journal yet. */
  readonly backlog = new Store(0);
  private drawing: Drawing;
  private json: string | undefined;
  private latest: object | null = null;
  private writes = Promise.resolve();

  constructor(origin: Origin, resumed?: StoredDrawing) {
    this.drawing = resumed?.drawing ?? begin(origin);
    this.json = resumed?.document;
  }

  get drawingId(): string {
    return this.drawing.id;
  }

  change(document: object): Promise<void> {
    this.latest = document;
    recordWork(this.drawing.faceId);
    return this.enqueue(async () => {
      // Changes that come during a write share the next one.
      if (!this.latest) return;
      [this.json, this.latest] = [serialise(this.latest), null];
      await this.write({});
    });
  }

  submit(): Promise<void> {
    const effort = recordWork(this.drawing.faceId);
    return this.enqueue(() => this.write({ submission: "waiting", effort }));
  }

  private enqueue(write: () => Promise<void>): Promise<void> {
    this.backlog.set(this.backlog.get() + 1);
    return (this.writes = this.writes.then(write).finally(() => this.backlog.set(this.backlog.get() - 1)));
  }

  private async write(changes: Partial<Drawing>): Promise<void> {
    const { drawing: last, json } = this;
    const next = (stored: Drawing | undefined) => {
      // Where another tab has gone on with the same drawing, this becomes a second one, and neither is lost.
      const from = stored?.step === last.step && !stored.submission ? stored : begin(last);
      const step = json ? from.step + 1 : 0;
      return (this.drawing = { ...from, step, refusal: undefined, changedAt: Date.now(), ...changes });
    };
    await changeDrawing(last.id, next, json);
    if (this.drawing.id !== last.id) await removeDrawings((old) => old.faceId === last.faceId && isSettled(old));
  }
}

function begin({ mineId, faceId, faceName, isOpinion, version, parent }: Origin): Drawing {
  const origin = { mineId, faceId, faceName, isOpinion, version, parent };
  return { id: newUuid(), ...origin, step: 0, sentStep: 0, changedAt: Date.now() };
}
