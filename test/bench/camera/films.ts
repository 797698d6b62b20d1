import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, SCRATCH } from '../../../scripts/editor/paths';
import { findFfmpeg } from '../../../scripts/editor/programs';
import { FrameSplitter } from '../../../src/camera/ffmpeg/splitter';
import type { Point } from '../../../webview/base/geometry';
import { openModule } from '../../support/browser';
import { dataPath } from '../../support/data';
import type { Path, PathSet } from '../paths';
import { FRAME, FRAME_MS, toPixels } from './format';
import type * as Studio from './studio';

declare const subject: typeof Studio;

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
const SHUTTER_MS = [-4, 0, 4];

function scratchFile(...content: (string | Uint8Array)[]): string {
  mkdirSync(BENCH_SCRATCH, { recursive: true });
  const hash = createHash('sha256');
  for (const part of content) hash.update(part);
  return join(BENCH_SCRATCH, hash.digest('hex').slice(0, 16));
}

/** Runs a job in the studio, unless its result is kept from an earlier run. */
async function inStudio<Input, Output>(job: (input: Input) => Promise<Output>, input: Input) {
  const file = scratchFile(readFileSync(join(ROOT, STUDIO)), JSON.stringify(input));
  if (!existsSync(file)) {
    const serve = { data: dataPath(), hand: join(ROOT, 'dist/hand') };
    const { page, close } = await openModule(STUDIO, { serve });
    writeFileSync(file, JSON.stringify(await page.evaluate(job as never, input).finally(close)));
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Output;
}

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
  const jpegs = await inStudio((input) => subject.drawFrames(input), exposures);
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
export function filmPeople(set: PathSet, ...filters: string[]): Film {
  const clips = readdirSync(dataPath('hands/people')).sort();
  const half = clips.filter((_, index) => index % 2 === (set === 'tuning' ? 0 : 1));
  return filmVideos(
    half.map((clip) => `people/${clip}`),
    ...filters,
  );
}

/** The model-labelled fingertips in each frame of a film whose true ones are not known. */
export function labelFilm({ frames }: Film, hands: number): Promise<Point[][]> {
  const jpegs = frames.map((frame) => Buffer.from(frame).toString('base64'));
  return inStudio((input) => subject.labelFrames(input), { jpegs, hands });
}
