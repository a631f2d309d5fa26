type Triple = [number, number, number];

const MOST_LINES = 60;

function cross([a, b, c]: Triple, [d, e, f]: Triple): Triple {
  return [b * f - c * e, c * d - a * f, a * e - b * d];
}

/** An SVG path, in pixels, of the lines on which a face's metres right, or up, are a whole number of `side`. */
export function squares(homography: number[][], width: number, height: number, side: number): string {
  const [right, up, scale] = homography as [Triple, Triple, Triple];
  const at = ([a, b, c]: Triple, x: number, y: number) => a * x + b * y + c;
  const linesOf = (row: Triple) => {
    const atCorners = [0, width].flatMap((x) => [0, height].map((y) => at(row, x, y) / at(scale, x, y) / side));
    const first = Math.ceil(Math.min(...atCorners));
    const length = Math.floor(Math.max(...atCorners)) - first + 1;
    return Array.from({ length: length > MOST_LINES ? 0 : length }, (_, step) => {
      const line = row.map((value, index) => value - (first + step) * side * (scale[index] ?? 0)) as Triple;
      // Cut by the two edges that it crosses more steeply. The picture clips what is beyond the other two.
      const edges: Triple[] =
        Math.abs(line[0]) > Math.abs(line[1])
          ? [
              [0, 1, 0],
              [0, 1, -height],
            ]
          : [
              [1, 0, 0],
              [1, 0, -width],
            ];
      return `M${edges
        .map((edge) => cross(line, edge))
        .map(([x, y, w]) => [x / w, y / w])
        .join(" ")}`;
    });
  };
  return [...linesOf(right), ...linesOf(up)].join("");
}
