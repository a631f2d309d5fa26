import { hasCode, isTemporary, messageOf } from "../api/errors";
import { Store } from "../ui/Store";

export const PAUSE_MS = 600;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

export type SaveStatus = { kind: "saved" | "saving" | "retrying" | "conflict" } | { kind: "refused"; message: string };

/** Keeps the server's copy of a document up to date, with one request in flight. Only a save empties `unsaved`. */
export class Autosave<Document extends object> {
  readonly status = new Store<SaveStatus>({ kind: "saved" });
  private unsaved: Document | null = null;
  /** Sent without an answer. The server may hold it, and would then take any other save for a stale one. */
  private unanswered: Document | null = null;
  private running: Promise<void> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private isStopped = false;

  constructor(
    public version: number,
    /** Resolves to the new version. */
    private readonly send: (document: Document, version: number) => Promise<number>,
  ) {}

  get isSaved(): boolean {
    return this.unsaved === null;
  }

  change(document: Document): void {
    this.unsaved = document;
    const { kind } = this.status.get();
    if (kind === "conflict" || kind === "retrying") return;
    this.status.set({ kind: "saving" });
    // Not put off by later changes, or somebody who draws without a pause would never be saved.
    if (!this.running) this.timer ??= setTimeout(() => void this.flush(), PAUSE_MS);
  }

  /** Saves now, and tells whether the server then holds everything. */
  async flush(): Promise<boolean> {
    if (this.status.get().kind === "conflict") return false;
    this.clearTimer();
    this.running ??= this.saveAll().finally(() => (this.running = null));
    await this.running;
    return this.isSaved;
  }

  /** Settles a conflict by saving over the version that somebody else made. */
  overwrite(theirVersion: number): Promise<boolean> {
    this.version = theirVersion;
    this.status.set({ kind: "saving" });
    return this.flush();
  }

  /** Saves while the page is open. Work that the user chose to leave behind must not reach the server later. */
  start(): () => void {
    this.isStopped = false;
    return () => {
      this.isStopped = true;
      this.clearTimer();
    };
  }

  private async saveAll(): Promise<void> {
    while (this.unsaved && !this.isStopped) {
      const document = this.unanswered ?? this.unsaved;
      try {
        this.version = await this.send(document, this.version);
      } catch (error) {
        this.unanswered = isTemporary(error) ? document : null;
        return this.fail(error);
      }
      [this.unanswered, this.failures] = [null, 0];
      if (this.unsaved === document) this.unsaved = null;
      this.status.set({ kind: this.isSaved ? "saved" : "saving" });
    }
  }

  private fail(error: unknown): void {
    if (hasCode(error, "stale_version")) return this.status.set({ kind: "conflict" });
    if (!isTemporary(error)) return this.status.set({ kind: "refused", message: messageOf(error) });
    this.status.set({ kind: "retrying" });
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.timer = setTimeout(() => void this.flush(), wait);
  }

  private clearTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
