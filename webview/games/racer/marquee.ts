import { typeset } from './font';
import { buildMatrix, type Matrix } from './matrix';
import { SIZE } from './rules/track';

export const CRASH_MS = 700;
const COLUMN_MS = 100;
const PASSES = 3;

/** The scrolling text at a time since the crash: undefined before its first pass and after its last. */
export function marquee(score: number, overMs: number): Matrix | undefined {
  const columns = typeset(`GAME OVER! ${score}`);
  const stepsPerPass = columns.length + SIZE;
  const step = Math.floor((overMs - CRASH_MS) / COLUMN_MS);
  if (step < 0 || step >= stepsPerPass * PASSES) return undefined;
  const leftmost = (step % stepsPerPass) + 1 - SIZE;
  return buildMatrix((x, y) => (columns[leftmost + x]?.[y] ? 'T' : '.'));
}
