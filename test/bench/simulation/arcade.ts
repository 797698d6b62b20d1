// Runs in a browser: Arcade's tracker and the built models, in simulated time.

import { decode, type Reel } from './decode';
import { type Play, simulate, type Take } from './simulate';

const asset = async (name: string) => (await fetch(`/hand/${name}`)).blob();

export async function playAll({ reel, plays }: { reel: Reel; plays: Play[] }): Promise<Take[]> {
  (0, eval)(await (await asset('vision_wasm_internal.js')).text());
  // It takes the runtime from that script as it is loaded.
  const { startRuntime } = await import('../../../webview/hand/worker/models');
  const load = await startRuntime(await asset('vision_wasm_internal.wasm'), 'cpu');
  const models = {
    palms: await load(await asset('full.task'), 'palms'),
    landmarks: await load(await asset('full.task'), 'landmarks'),
    quick: await load(await asset('lite.task'), 'landmarks'),
  };
  const frames = await decode(reel);
  const takes: Take[] = [];
  for (const play of plays) takes.push(await simulate(frames, models, play));
  return takes;
}
