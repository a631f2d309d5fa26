/** Runs the mapper for the Python benchmarks and tests. Each line of JSON on standard input gets one in answer. */
/// <reference types="node" />
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { MapDocument, Size } from "../../types";
import { type Stroke, StrokeMapper } from "../StrokeMapper";

/** What is given replaces what was given before, except strokes, which add to those since the last base. */
interface Request {
  photo?: { features: string; size: Size };
  base?: MapDocument;
  strokes?: Stroke[];
}

let mapper: StrokeMapper | undefined;
let base: MapDocument = { regions: [], objects: [] };
let strokes: Stroke[] = [];
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line) as Request;
  if (request.photo) {
    mapper = new StrokeMapper(new Uint8Array(readFileSync(request.photo.features)).buffer, request.photo.size);
  }
  if (request.base) [base, strokes] = [request.base, []];
  strokes = [...strokes, ...(request.strokes ?? [])];
  const started = performance.now();
  const map = mapper?.apply(base, strokes);
  console.log(JSON.stringify({ regions: map?.regions, seconds: (performance.now() - started) / 1000 }));
}
