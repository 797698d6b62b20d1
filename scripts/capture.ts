// Makes the pictures of the walkthrough and the README: npm run build && npx tsx scripts/capture.ts
import { execFileSync } from 'node:child_process';
import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, SCRATCH } from './editor/paths';
import { findFfmpeg } from './editor/programs';

const SHOTS = join(SCRATCH, 'capture');
const PICTURES = join(ROOT, 'media', 'pictures');
const IN_WALKTHROUGH = ['racer', 'trail', 'jigsaw', 'classic'];
/** Bright boards stand between the dark ones. */
const STRIP_ORDER = ['snake', 'puzzle', 'trail', 'jigsaw', 'racer', 'classic'];
const STRIP = { height: 320, gap: 16, ground: '0x1f1f1f' };

/** A palette of 256 colours keeps the pictures small. */
const TO_PALETTE =
  'split[all][picture];[all]palettegen[palette];[picture][palette]paletteuse=dither=none';

function writePicture(name: string, shots: readonly string[], filter: string): void {
  const picture = join(PICTURES, `${name}.png`);
  const inputs = shots.flatMap((shot) => ['-i', join(SHOTS, `${shot}.png`)]);
  const output = ['-filter_complex', filter, '-compression_level', '9', '-y', picture];
  execFileSync(findFfmpeg(), ['-v', 'error', ...inputs, ...output], { stdio: 'inherit' });
  console.log(`${name}.png: ${Math.round(statSync(picture).size / 1024)} KB`);
}

/** The boards side by side, at one height. */
function stripFilter(): string {
  const { height, gap, ground } = STRIP;
  const fit = `scale=-1:${height}:flags=lanczos,format=rgb24,pad=iw+${gap}:ih:0:0:${ground}`;
  const fitted = STRIP_ORDER.map((game, index) => `[${index}]${fit}[${game}];`).join('');
  const boards = STRIP_ORDER.map((game) => `[${game}]`).join('');
  const border = `pad=iw+${gap}:ih+${2 * gap}:${gap}:${gap}:${ground}`;
  return `${fitted}${boards}hstack=${STRIP_ORDER.length},${border},${TO_PALETTE}`;
}

// The games are played by the bots of the end-to-end tests.
const playing = ['--import=tsx', join(ROOT, 'test', 'capture', 'main.ts'), SHOTS];
execFileSync(process.execPath, playing, { stdio: 'inherit' });

mkdirSync(PICTURES, { recursive: true });
for (const game of IN_WALKTHROUGH) writePicture(game, [`${game}-panel`], TO_PALETTE);
writePicture('waiting', ['waiting'], TO_PALETTE);
writePicture(
  'games',
  STRIP_ORDER.map((game) => `${game}-board`),
  stripFilter(),
);
