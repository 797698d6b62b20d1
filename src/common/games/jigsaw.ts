import { t } from '@vscode/l10n';
import { plural } from '../language';
import type { GameEntry, Mode } from '../modes';

const MODES = [
  mode('24', 0),
  mode('12', 1),
  mode('48', 2),
  mode('100', 3),
  mode('300', 4),
] as const;

export const JIGSAW: GameEntry = {
  code: 5,
  title: () => t('Jigsaw'),
  summary: () => t('12 to 300 pieces'),
  command: 'arcade.playJigsaw',
  folder: 'jigsaw',
  modes: MODES,
  options: [
    {
      name: 'pieces',
      label: () => t('Pieces'),
      choices: Object.fromEntries(MODES.map(({ id }) => [id, () => id])),
    },
  ],
  isTurnBased: true,
  picksImage: true,
};

function mode(pieces: string, code: number): Mode {
  const label = (): string => plural(t('one: {0} piece | other: {0} pieces'), Number(pieces));
  return { id: pieces, code, ranking: 'times', label, choices: { pieces } };
}
