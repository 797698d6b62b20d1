import { t } from '@vscode/l10n';
import type { ShownGame } from '../../ui/view';
import { areaAround } from '../../base/canvas';
import { cellOf, centreOf } from '../../base/grid';
import { snakeControls } from './controls';
import { PRESETS } from './rules/presets';
import { dealSnake, rules } from './rules';
import type { Snake, SnakeIntent } from './rules/state';
import { createSnakeView } from './view';

const COLOURS = {
  snake: { body: '#2f74ff', head: '#22e0f2', food: '#ffd21f' },
  classic: { body: '#2fb344', head: '#6fe06a', food: '#f03e3e' },
};

export function gridSnake(preset: keyof typeof PRESETS): ShownGame<Snake, SnakeIntent> {
  return {
    rules,
    pace: 'realTime',
    video: preset === 'snake' ? 'behind' : 'corner',
    lostHandMs: 500,
    deal: ({ seed }, { choices }) => dealSnake(PRESETS[preset], seed, choices),
    controls: snakeControls,
    createView: ({ board }) => createSnakeView(board, COLOURS[preset]),
    extent: ({ size }) => ({ width: size, height: size }),

    keepInView: ({ size, head, body, food = head }) =>
      [[head], [food, ...body]].map((cells) =>
        areaAround(
          cells.map((cell) => centreOf(size, cell)),
          0.7,
        ),
      ),

    instructions(byHand) {
      if (byHand) return t('Raise a hand to start. The snake follows your index finger.');
      return preset === 'snake'
        ? t('Lead the snake with a finger, or press an arrow key to start.')
        : t('The snake faces right. Press an arrow key to start, and eat the apples.');
    },

    facts(snake) {
      const place = (cell: number): string => Object.values(cellOf(snake.size, cell)).join();
      return {
        head: place(snake.head),
        food: snake.food === undefined ? undefined : place(snake.food),
      };
    },

    cue: (before, after) =>
      after.score > before.score
        ? { sound: 'point', announcement: t('Score {0}', after.score) }
        : undefined,

    ending: ({ outcome }) => (outcome === 'won' ? { text: t('You win: the board is full.') } : {}),
  };
}
