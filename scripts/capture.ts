// Makes the pictures of the walkthrough and the README: npm run build && npx tsx scripts/capture.ts
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, SCRATCH } from './editor/paths';
import { findFfmpeg } from './editor/programs';

const SHOTS = join(SCRATCH, 'capture');
/** The first is packaged, for the walkthrough. The second is for the README alone. */
const [MEDIA, DOCS] = [join(ROOT, 'media', 'pictures'), join(ROOT, 'docs', 'pictures')];
const IN_WALKTHROUGH = ['snake', 'jigsaw', 'racer'];
/** Bright boards stand between the dark ones. */
const STRIP_ORDER = ['snake', 'puzzle', 'trail', 'nonogram', 'jigsaw', 'racer', 'classic'];
const STRIP = { height: 320, gap: 16, ground: '0x1f1f1f' };

/** A palette of 256 colours keeps the pictures small. */
const TO_PALETTE =
  'split[all][picture];[all]palettegen[palette];[picture][palette]paletteuse=dither=none';

function writePicture(picture: string, inputs: readonly string[], filter: string): void {
  const output = ['-filter_complex', filter, '-compression_level', '9', '-y', picture];
  execFileSync(findFfmpeg(), ['-v', 'error', ...inputs, ...output], { stdio: 'inherit' });
  console.log(`${basename(picture)}: ${Math.round(statSync(picture).size / 1024)} KB`);
}

const shot = (name: string): string[] => ['-i', join(SHOTS, `${name}.png`)];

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

for (const game of IN_WALKTHROUGH)
  writePicture(join(MEDIA, `${game}.png`), shot(`${game}-panel`), TO_PALETTE);
writePicture(join(MEDIA, 'waiting.png'), shot('waiting'), TO_PALETTE);
writePicture(join(MEDIA, 'front-door.png'), shot('front-door'), TO_PALETTE);
const boards = STRIP_ORDER.flatMap((game) => shot(`${game}-board`));
writePicture(join(DOCS, 'games.png'), boards, stripFilter());
// A frame of another pixel format restarts the filters, and a palette's would drop all before it.
const [frames, film] = [join(SHOTS, 'film', 'list.txt'), join(SHOTS, 'film.nut')];
writePicture(
  film,
  ['-f', 'concat', '-i', frames, '-c:v', 'ffv1'],
  'fps=20,scale=980:-1:flags=lanczos,format=rgb24',
);
writePicture(join(DOCS, 'waiting.gif'), ['-i', film], TO_PALETTE);
