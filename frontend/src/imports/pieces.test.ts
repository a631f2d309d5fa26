import { expect, test } from "vitest";

import { PIECE_BYTES, piecesOf } from "./pieces";

function dropped(path: string, size = 1) {
  return Object.assign(new File([new Uint8Array(size)], path.split("/").at(-1) ?? ""), { path });
}

test("a folder gives its name, and its files keep their paths inside it, but for hidden ones", () => {
  const { name, pieces } = piecesOf(["/set/images/a.jpg", "/set/.git/x", "/set/a.txt"].map((path) => dropped(path, 0)));
  expect([name, ...pieces.map(({ path }) => path)]).toEqual(["set", "images/a.jpg", "a.txt"]);
});

test("folders that are dropped together keep their own names", () => {
  const { pieces } = piecesOf([dropped("/images/a.jpg"), dropped("/labels/a.txt"), dropped("./data.yaml")]);
  expect(pieces.map(({ path }) => path)).toEqual(["images/a.jpg", "labels/a.txt", "data.yaml"]);
});

test("a large file is cut into pieces that cover it", () => {
  const { pieces } = piecesOf([dropped("./set.zip", PIECE_BYTES + 5)]);
  expect(pieces.map(({ offset, file, length }) => [offset, file.size, length])).toEqual([
    [0, PIECE_BYTES, PIECE_BYTES + 5],
    [PIECE_BYTES, 5, PIECE_BYTES + 5],
  ]);
});
