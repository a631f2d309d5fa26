/** Reads the file that `ml_worker/strokes/feature_file.py` writes. docs/api.md describes it. */
import { Grid } from "./Grid";

export const FORMAT_VERSION = 1;
const HEADER_BYTES = 10;
const STEP_UNITS = 64;

export interface Features {
  /** The coarse grid, on which rock is classified. */
  cells: Grid;
  /** The fine grid, on which contacts are placed. */
  pixels: Grid;
  /** For each cell. The channels are centred and uncorrelated, and rock that looks alike is close in them. */
  channels: Float32Array[];
  /** How strong an edge parts each cell from the one to its left, and from the one above it. */
  edges: [Float32Array, Float32Array];
  /** Lightness and two hues of each pixel. */
  colours: Uint8Array[];
}

export function readFeatures(file: ArrayBuffer): Features {
  const view = new DataView(file);
  const field = (place: number) => (file.byteLength < HEADER_BYTES ? 0 : view.getUint16(2 * place, true));
  const [version, columns, rows, channelCount, pixelsPerCell] = [field(0), field(1), field(2), field(3), field(4)];
  const cells = new Grid(columns, rows);
  const pixels = new Grid(columns * pixelsPerCell, rows * pixelsPerCell);

  let offset = HEADER_BYTES + 4 * channelCount;
  const length = offset + (channelCount + 2) * cells.count + 3 * pixels.count;
  if (version !== FORMAT_VERSION || file.byteLength !== length) {
    throw new RangeError(`These are not whole features of format ${FORMAT_VERSION}.`);
  }
  const next = (count: number) => file.slice(offset, (offset += count));
  const scaled = (values: Int8Array | Uint8Array, unit: number) => new Float32Array(values).map((each) => each * unit);
  const nextEdges = () => scaled(new Uint8Array(next(cells.count)), 1 / STEP_UNITS);

  const channels = Array.from({ length: channelCount }, (_, channel) =>
    scaled(new Int8Array(next(cells.count)), view.getFloat32(HEADER_BYTES + 4 * channel, true)),
  );
  const edges: Features["edges"] = [nextEdges(), nextEdges()];
  const colours = Array.from({ length: 3 }, () => new Uint8Array(next(pixels.count)));
  return { cells, pixels, channels, edges, colours };
}
