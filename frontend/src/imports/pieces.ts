/** Small enough for any proxy, and to be sent again over a thin link. */
export const PIECE_BYTES = 16 * 2 ** 20;

/** A dropped file has its `path`, and one of a chosen folder its `webkitRelativePath`. */
export type Chosen = File & { path?: string };

export interface Piece {
  path: string;
  offset: number;
  length: number;
  file: Blob;
}

/** What to send of a zip, a folder or loose files, and what to call them together. */
export function piecesOf(files: Chosen[]): { name: string; pieces: Piece[] } {
  const all = files.map((file) => {
    const parts = (file.webkitRelativePath || (file.path ?? file.name)).split("/");
    return { file, parts: parts.filter((part) => part && part !== ".") };
  });
  const top = all[0]?.parts[0] ?? "";
  const isOneFolder = all.every(({ parts }) => parts.length > 1 && parts[0] === top);
  const pieces = all
    .map(({ file, parts }) => ({ file, parts: parts.slice(isOneFolder ? 1 : 0) }))
    .filter(({ parts }) => !parts.some((part) => part.startsWith(".")))
    .flatMap(({ file, parts }) =>
      Array.from({ length: Math.max(1, Math.ceil(file.size / PIECE_BYTES)) }, (_, place) => {
        const offset = place * PIECE_BYTES;
        return { path: parts.join("/"), offset, length: file.size, file: file.slice(offset, offset + PIECE_BYTES) };
      }),
    );
  return { name: (isOneFolder || files.length === 1 ? top : `${top}, …`).slice(0, 255), pieces };
}
