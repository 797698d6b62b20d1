// Runs in a browser: stock MediaPipe, with time for every frame or in simulated time.

import type { Point } from '../../../webview/base/geometry';
import { FRAME_MS, toCells } from '../camera/format';
import type { Trace } from '../metrics';
import { createStockLandmarker } from '../reference/landmarker';
import { decode, type Reel } from './decode';
import type { Machine } from './machines';

async function startStock(hands: number) {
  const landmarker = await createStockLandmarker('/hand', hands);
  let calls = 0;
  return (frame: ImageData): Point[] =>
    landmarker.detectForVideo(frame, calls++).landmarks.map((hand) => toCells(hand[8]!));
}

/** The index fingertips in each frame, in cells. */
export async function label({ reel, hands }: { reel: Reel; hands: number }): Promise<Point[][]> {
  const [frames, read] = [await decode(reel), await startStock(hands)];
  return frames.map((frame) => read(frame));
}

/** It takes the newest frame whenever it is free. A palm that proves to be none costs it nothing. */
export async function play({ reel, machine }: { reel: Reel; machine: Machine }): Promise<Trace> {
  const [frames, read] = [await decode(reel), await startStock(1)];
  const trace: Trace = [];
  for (let index = 0, time = 0; index < frames.length;) {
    const [hadHand, [point]] = [trace.at(-1)?.point, read(frames[index]!)];
    time = Math.max(time, index * FRAME_MS);
    time += (hadHand ? 0 : machine.palms) + (hadHand || point ? machine.full : 0);
    trace.push({ time, point });
    index = Math.max(index + 1, Math.floor(time / FRAME_MS));
  }
  return trace;
}
