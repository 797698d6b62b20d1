import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, VSIX } from '../../../scripts/editor/paths';
import { GAMES } from '../../../src/common/catalog';
import type { Row } from '../report';
import type { Section } from '../stage';

function weigh(figure: string, file: string, limitKilobytes: number): Row {
  const kilobytes = statSync(file).size / 1000;
  return {
    figure,
    ours: `${kilobytes.toFixed(1)} KB`,
    target: `at most ${limitKilobytes} KB`,
    met: kilobytes <= limitKilobytes,
  };
}

export const sizes: Section = async () => [
  weigh('Host bundle', join(ROOT, 'dist/extension.js'), 150),
  ...[...new Set(Object.values(GAMES).map(({ folder }) => folder))].map((folder) =>
    weigh(`Script of \`${folder}\``, join(ROOT, `dist/pages/${folder}.js`), 100),
  ),
  weigh('Package', VSIX, 15_000),
];
