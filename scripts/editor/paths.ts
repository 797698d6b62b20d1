import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');

export const VSIX = join(ROOT, 'arcade.vsix');

/** Scratch files of this checkout. */
export const SCRATCH = join(ROOT, '.cache');

/** Downloaded editors, which all checkouts share. */
export const DOWNLOADS = join(homedir(), '.cache', 'arcade');
