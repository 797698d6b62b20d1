import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, SCRATCH } from '../../../scripts/editor/paths';
import { findFfmpeg } from '../../../scripts/editor/programs';
import { FrameSplitter } from '../../../src/camera/ffmpeg/splitter';
import type { Point } from '../../../webview/base/geometry';
import { openModule } from '../../support/browser';
import { dataPath } from '../../support/data';
import type { Path, PathSet } from '../paths';
import type { Trace } from '../metrics';
import type { Reel } from '../simulation/decode';
import type { Machine } from '../simulation/machines';
import { FRAME, FRAME_MS, toPixels } from './format';

/** What the camera will see: JPEG frames, which also lie end to end in `file`. */
export interface Film {
  frames: Uint8Array[];
  file: string;
  durationMs: number;
  /** A page's camera drops the frames between these, as a webcam does in poor light. */
  everyNth?: number;
}

export const BENCH_SCRATCH = join(SCRATCH, 'bench');
const STUDIO = 'test/bench/camera/studio.ts';
const STOCK = 'test/bench/simulation/stock.ts';
const SHUTTER_MS = [-4, 0, 4];

/** A fifth of the light, and the noise of a sensor that strains for it. */
export const DIM = [
  'lutyuv=y=16+(val-16)/5:u=128+(val-128)/5:v=128+(val-128)/5',
  'noise=c0s=5:c0f=t',
];

function scratchFile(...content: (string | Uint8Array)[]): string {
  mkdirSync(BENCH_SCRATCH, { recursive: true });
  const hash = createHash('sha256');
  for (const part of content) hash.update(part);
  return join(BENCH_SCRATCH, hash.digest('hex').slice(0, 16));
}

/** Calls a function of a module in a browser of its own, with the data, the films and the models at hand. */
export async function inBrowser<Output>(entry: string, name: string, input: unknown) {
  const serve = { data: dataPath(), hand: join(ROOT, 'dist/hand'), films: BENCH_SCRATCH };
  // The models run on the page's own thread here, where Chromium would refuse so large a runtime.
  const args = ['--enable-features=WebAssemblyUnlimitedSyncCompilation'];
  const { page, close } = await openModule(entry, { serve, args });
  return page.evaluate<Output>(`subject.${name}(${JSON.stringify(input)})`).finally(close);
}

/** For work that has none of Arcade's code in it, whose result is kept from run to run. */
async function kept<Output>(entry: string, name: string, input: unknown): Promise<Output> {
  const file = scratchFile(readFileSync(join(ROOT, entry)), name, JSON.stringify(input));
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(await inBrowser(entry, name, input)));
  return JSON.parse(readFileSync(file, 'utf8'));
}

export const reelOf = ({ file, frames }: Film): Reel => ({
  name: basename(file),
  lengths: frames.map(({ length }) => length),
});

function filmOf(frames: Uint8Array[]): Film {
  const file = scratchFile(...frames);
  writeFileSync(file, Buffer.concat(frames));
  return { frames, file, durationMs: frames.length * FRAME_MS };
}

/** The photo of a hand moved along a path, with motion blur and a sensor's noise. */
export async function filmPath(path: Path): Promise<Film> {
  const exposures = Array.from({ length: Math.ceil(path.durationMs / FRAME_MS) }, (_, frame) =>
    SHUTTER_MS.map((ms) => toPixels(path.at(frame * FRAME_MS + ms))),
  );
  const jpegs = await kept<string[]>(STUDIO, 'drawFrames', exposures);
  return filmOf(jpegs.map((jpeg) => Buffer.from(jpeg, 'base64')));
}

/** Real videos of `hands` in the data, one after another, fitted into the camera's frame. */
export function filmVideos(names: string[], ...filters: string[]): Film {
  const size = `${FRAME.width}:${FRAME.height}`;
  const fit = `scale=${size}:force_original_aspect_ratio=decrease,pad=${size}:-1:-1:gray`;
  const graph = [...filters, `fps=${1000 / FRAME_MS}`, fit].join();
  const output = ['-vf', graph, '-pix_fmt', 'yuvj420p', '-q:v', '4', '-f', 'mpjpeg', '-'];
  const frames = names.flatMap((name) => {
    const input = ['-v', 'error', '-i', dataPath('hands', name)];
    const stream = execFileSync(findFfmpeg(), [...input, ...output], { maxBuffer: Infinity });
    return new FrameSplitter().push(stream);
  });
  return filmOf(frames);
}

/** Every other clip by name is for tuning, and the rest are for the report. */
export function clipsOf(folder: 'people' | 'rooms' | 'nobody', set?: PathSet): string[] {
  return readdirSync(dataPath('hands', folder))
    .sort()
    .filter((_, index) => !set || index % 2 === (set === 'tuning' ? 0 : 1))
    .map((clip) => `${folder}/${clip}`);
}

/** The model-labelled fingertips in each frame of a film whose true ones are not known. */
export const labelFilm = (film: Film, hands: number) =>
  kept<Point[][]>(STOCK, 'label', { reel: reelOf(film), hands });

export const simulateStock = (film: Film, machine: Machine) =>
  kept<Trace>(STOCK, 'play', { reel: reelOf(film), machine });
