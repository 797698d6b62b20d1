// The layers of the tests, and what each needs.
import {
  CHROMIUM,
  CODE_SERVER,
  FFMPEG,
  FFMPEG_9,
  FIREFOX,
  OLD_CODE_SERVER,
} from './editor/programs';
import type { Program } from './editor/setUp';

export const LAYERS = ['check', 'unit', 'host', 'page', 'e2e', 'versions', 'soak'] as const;
export type Layer = (typeof LAYERS)[number];

/** The others are long, and run only by name. */
export const USUAL_LAYERS: readonly Layer[] = ['check', 'unit', 'host', 'page', 'e2e'];

/** Without one of these, only its own tests are skipped. */
export const OPTIONAL: readonly Program<unknown>[] = [FIREFOX, FFMPEG_9];

export function needsOf(layer: Layer, hasDesktop: boolean): Program<unknown>[] {
  return {
    check: [],
    unit: [FFMPEG],
    host: hasDesktop ? [] : [CHROMIUM, CODE_SERVER],
    page: [CHROMIUM, FFMPEG],
    e2e: [CHROMIUM, CODE_SERVER, FFMPEG],
    versions: [CHROMIUM, OLD_CODE_SERVER, FFMPEG_9],
    soak: [CHROMIUM, CODE_SERVER, FFMPEG, FIREFOX],
  }[layer];
}

export function needsCodeServer(layer: Layer, hasDesktop: boolean): boolean {
  return needsOf(layer, hasDesktop).some(
    (need) => need === CODE_SERVER || need === OLD_CODE_SERVER,
  );
}
