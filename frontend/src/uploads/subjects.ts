import type { Schemas } from "../api/types";

/** What photos show: faces, core that will be drawn on, or core in a folder for each domain. */
export type Subject = "faces" | "core" | "sorted";

export function kindOf(subject: Subject): Schemas["PhotoKind"] {
  return subject === "faces" ? "face" : "core";
}

/** A chosen folder gives its files a `webkitRelativePath`, and a dropped one gives them a `path`. */
export function foldersOf(file: File & { path?: string }): string[] {
  const path = file.path ?? file.webkitRelativePath ?? "";
  return path
    .replace(/^\.?\//, "")
    .split("/")
    .slice(0, -1);
}
