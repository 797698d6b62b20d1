import { t } from '@vscode/l10n';
import { plural } from '../language';
import type { GameEntry, Mode } from '../modes';

const MODES = [
  mode('24', 0),
  mode('12', 1),
  mode('48', 2),
  mode('100', 3),
  mode('300', 4),
  mode('500', 5),
  mode('1000', 6),
] as const;

const PIECE = 'M0 0h6a3.3 3.3 0 1 1 4 0h6v6a3.3 3.3 0 1 1 0 4v6H0v-6a3.3 3.3 0 1 0 0-4z';

export const JIGSAW: GameEntry = {
  code: 5,
  title: () => t('Jigsaw'),
  summary: () => t('Any image'),
  art: `<path fill="#254547" d="M0 0h64v40H0z"/><g stroke="#10282a" stroke-width=".8">
    <path d="${PIECE}" transform="translate(-2 19)" fill="#2a9bd8"/><path d="${PIECE}" transform="translate(14 19)" fill="#5fd3bc"/>
    <path d="${PIECE}" transform="translate(33 13) rotate(-14)" fill="#ffab4a"/></g>`,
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
