// What the gate and the soak are made of, and what each part needs.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './editor/paths';
import {
  CHROMIUM,
  CODE_SERVER,
  FFMPEG,
  FFMPEG_9,
  FIREFOX,
  OLD_CODE_SERVER,
} from './editor/programs';
import type { Program } from './editor/setUp';

export const LAYERS = ['check', 'unit', 'host', 'page', 'smoke'];

/** Each folder of the soak is an area. The last runs tests of the gate in other versions. */
export const AREAS = [
  ...readdirSync(join(ROOT, 'test/soak'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name),
  'versions',
];

/** Without one of these, only its own tests are skipped. */
export const OPTIONAL: readonly Program<unknown>[] = [FIREFOX, FFMPEG_9];

export function needsOf(part: string, hasDesktop: boolean): Program<unknown>[] {
  const editor = [CHROMIUM, CODE_SERVER];
  const needs: Record<string, Program<unknown>[]> = {
    check: [],
    unit: [FFMPEG],
    host: hasDesktop ? [] : editor,
    page: [CHROMIUM],
    camera: [...editor, FFMPEG, FIREFOX],
    hand: [...editor, FFMPEG],
    install: [],
    versions: [CHROMIUM, OLD_CODE_SERVER, FFMPEG_9],
  };
  return needs[part] ?? editor;
}

export function needsCodeServer(part: string, hasDesktop: boolean): boolean {
  return needsOf(part, hasDesktop).some((need) => need === CODE_SERVER || need === OLD_CODE_SERVER);
}
