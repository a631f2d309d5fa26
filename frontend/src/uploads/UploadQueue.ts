import { messageOf } from "../api/errors";
import type { Schemas } from "../api/types";
import { t } from "../language";
import { Store } from "../ui/Store";
import { foldersOf, type Subject } from "./subjects";

export const MAX_MEGABYTES = 500;
const AT_ONCE = 2;
/** A folder lists its files in no order, and a camera numbers them as it takes them. */
const BY_NAME = new Intl.Collator("en", { numeric: true });
const SYSTEM_NAMES = /^(\..*|thumbs\.db|ehthumbs\.db|desktop\.ini|__macosx|\$recycle\.bin|system volume information)$/i;
/** What lies beside photos on a card or in a data set. Of any other file, the server judges what it holds. */
const NOT_PHOTOS = /\.(json|xml|txt|csv|ya?ml|md|xmp|aae|pdf|docx?|xlsx?|zip|mov|mp4|avi)$/i;

export type Place = Pick<Schemas["UploadRequest"], "level" | "heading">;

export type UploadResult =
  | { kind: "waiting" | "skipped" }
  | { kind: "sending"; share: number }
  | { kind: "added" | "duplicate" | "kept"; face: Pick<Schemas["Face"], "id" | "name"> }
  | { kind: "failed"; message: string; canRetry: boolean };

export interface Upload {
  id: number;
  mineId: string;
  file: File;
  place: Place;
  subject: Subject;
  result: UploadResult;
}

export type Send = (upload: Upload, onProgress: (share: number) => void) => Promise<UploadResult>;

/** Sends photos a few at a time, each in its own request, so that one which fails stops no other. */
export class UploadQueue {
  readonly uploads = new Store<Upload[]>([]);
  private nextId = 0;

  constructor(private readonly send: Send) {}

  /** Returns how many files were taken, which hidden and system files are not. */
  add(mineId: string, files: readonly File[], place: Place, subject: Subject = "faces"): number {
    const taken = files
      .filter((file) => !isHidden(file))
      .sort((one, other) => BY_NAME.compare(one.name, other.name))
      .map((file) => ({ id: this.nextId++, mineId, file, place, subject, result: firstResult(file) }));
    this.uploads.set([...this.uploads.get(), ...taken]);
    this.fillSlots();
    return taken.length;
  }

  retry(uploads: readonly Upload[]): void {
    this.record(uploads, { kind: "waiting" });
    this.fillSlots();
  }

  /** Takes uploads off the list, apart from those on their way to the server. */
  remove(uploads: readonly Upload[]): void {
    const ids = new Set(uploads.map(({ id }) => id));
    this.uploads.set(this.uploads.get().filter(({ id, result }) => !ids.has(id) || result.kind === "sending"));
  }

  private fillSlots(): void {
    const inState = (kind: UploadResult["kind"]) => this.uploads.get().filter(({ result }) => result.kind === kind);
    for (const upload of inState("waiting").slice(0, AT_ONCE - inState("sending").length)) void this.run(upload);
  }

  private async run(upload: Upload): Promise<void> {
    const onProgress = (share: number) => this.record([upload], { kind: "sending", share });
    onProgress(0);
    try {
      this.record([upload], await this.send(upload, onProgress));
    } catch (error) {
      this.record([upload], { kind: "failed", message: messageOf(error), canRetry: true });
    }
    this.fillSlots();
  }

  private record(uploads: readonly Upload[], result: UploadResult): void {
    const ids = new Set(uploads.map(({ id }) => id));
    this.uploads.set(this.uploads.get().map((upload) => (ids.has(upload.id) ? { ...upload, result } : upload)));
  }
}

export function isUnfinished({ result }: Upload): boolean {
  return result.kind === "waiting" || result.kind === "sending";
}

export function canRetry({ result }: Upload): boolean {
  return result.kind === "failed" && result.canRetry;
}

function firstResult(file: File): UploadResult {
  if (NOT_PHOTOS.test(file.name)) return { kind: "skipped" };
  if (file.size <= MAX_MEGABYTES * 2 ** 20) return { kind: "waiting" };
  return {
    kind: "failed",
    message: t("The file is larger than {limit} MB.", { limit: MAX_MEGABYTES }),
    canRetry: false,
  };
}

function isHidden(file: File): boolean {
  // The outermost folder is the one that the user picked, whatever its name.
  return [...foldersOf(file).slice(1), file.name].some((name) => SYSTEM_NAMES.test(name));
}
