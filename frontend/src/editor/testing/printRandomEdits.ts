/**
 * Prints maps that the editor made, for the server's validator: `npm run -s random-edits -- COUNT [FIRST_SEED]`.
 * The output is a JSON list of {seed, width, height, document}, each the end of a session with a seed of its own.
 */
import process from "node:process";

import { randomSession, sizeFor } from "./randomEdits";

const STEPS = 30;

const [count = 100, firstSeed = 0] = process.argv.slice(2).map(Number);
const sessions = Array.from({ length: count }, (_, index) => {
  const seed = firstSeed + index;
  return { seed, ...sizeFor(seed), document: [...randomSession(seed, STEPS)].at(-1) };
});
process.stdout.write(`${JSON.stringify(sessions)}\n`);
