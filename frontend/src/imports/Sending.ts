import { messageOf } from "../api/errors";
import { queryClient } from "../api/queryClient";
import { Store } from "../ui/Store";
import { postForm } from "../uploads/postPhoto";
import type { Piece } from "./pieces";
import { inspectImport } from "./queries";

const AT_ONCE = 3;

/** By the import's id. An upload goes on while other pages are open. */
export const sendings = new Map<string, Sending>();

addEventListener("beforeunload", (event) => {
  if (sendings.size) event.preventDefault();
});

/** Sends an import's files, and then asks for its preview. After a failure it goes on with those that are left. */
export class Sending {
  readonly status = new Store<{ sentBytes: number; problem?: string }>({ sentBytes: 0 });
  readonly bytes: number;
  private readonly waiting: Piece[];

  constructor(
    private readonly mineId: string,
    private readonly id: string,
    pieces: Piece[],
  ) {
    this.waiting = pieces.toReversed();
    this.bytes = pieces.reduce((sum, { file }) => sum + file.size, 0);
    sendings.set(id, this);
  }

  async run(): Promise<void> {
    this.advance(0);
    const lanes = await Promise.allSettled(Array.from({ length: AT_ONCE }, () => this.sendRest()));
    try {
      for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
      if (!sendings.has(this.id)) return;
      await inspectImport(this.mineId, this.id);
      await queryClient.invalidateQueries({ queryKey: ["imports"] });
      this.stop();
    } catch (error) {
      this.status.set({ ...this.status.get(), problem: messageOf(error) });
    }
  }

  stop(): void {
    sendings.delete(this.id);
  }

  private async sendRest(): Promise<void> {
    for (let piece; sendings.has(this.id) && (piece = this.waiting.pop());) {
      const { file, ...fields } = piece;
      let counted = 0;
      const count = (share: number) => {
        this.advance(file.size * share - counted);
        counted = file.size * share;
      };
      try {
        await postForm(`/api/v1/mines/${this.mineId}/imports/${this.id}/files`, file, fields, count);
        count(1);
      } catch (error) {
        count(0);
        this.waiting.push(piece);
        throw new Error(`${piece.path}: ${messageOf(error)}`, { cause: error });
      }
    }
  }

  private advance(bytes: number): void {
    this.status.set({ sentBytes: this.status.get().sentBytes + bytes });
  }
}
