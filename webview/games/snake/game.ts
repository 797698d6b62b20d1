import { t } from '@vscode/l10n';
import { countdownStat } from '../../ui/stats';
import type { Cue, Ending, ShownGame } from '../../ui/view';
import { areaAround } from '../../base/area';
import type { Point } from '../../base/geometry';
import { cellOf, centreOf } from '../../base/grid';
import { snakeControls } from './controls';
import { PRESETS } from './rules/presets';
import { dealSnake, rules } from './rules';
import { marksOf } from './rules/bot';
import { applesOf, type Snake, type SnakeIntent } from './rules/state';
import { SOUNDS } from './sounds';
import { createSnakeView, markReach } from './view';

const COLOURS = {
  snake: { body: '#2f74ff', head: '#22e0f2', food: '#ffd21f', hue: 188 },
  classic: { body: '#2fb344', head: '#6fe06a', food: '#f03e3e', hue: 88 },
};

/** In a smaller cell the snake is a dot, and the apple a speck. */
const LEAST_CELL_PIXELS = 14;

export function gridSnake(preset: keyof typeof PRESETS): ShownGame<Snake, SnakeIntent> {
  return {
    rules,
    pace: 'realTime',
    video: preset === 'snake' ? 'behind' : 'corner',
    sounds: SOUNDS[preset],
    modeThatFits: (boardSide) =>
      boardSide / PRESETS[preset].sizes.medium < LEAST_CELL_PIXELS
        ? 'normal.small.solid'
        : undefined,
    deal: ({ seed }, { choices }) => dealSnake(PRESETS[preset], seed, choices),
    controls: snakeControls,
    createView: ({ board }) => createSnakeView(board, COLOURS[preset]),
    extent: ({ size }) => ({ width: size, height: size }),

    result: ({ score, peak = score }) => ({ score: peak }),
    marks: marksOf,
    stats: ({ score, leftMs }) => [
      { label: t('Score'), value: `${score}` },
      ...countdownStat(leftMs),
    ],

    keepInView(snake) {
      const { size, head, body } = snake;
      const centres = (cells: number[]): Point[] => cells.map((cell) => centreOf(size, cell));
      return [
        areaAround(centres([head]), markReach(snake)),
        areaAround(centres([head, ...applesOf(snake).slice(0, 2), ...body]), 0.7),
      ];
    },

    instructions(byHand, isBrief) {
      if (isBrief) return byHand ? t('Raise a hand to start.') : t('Press an arrow key to start.');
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

    notice: ({ stuck }) => (stuck ? crashText() : undefined),
    cue,
    ending,
  };
}

const crashText = (): string => t('−3 seconds. Turn to go on.');

function cue(before: Snake, after: Snake): Cue | undefined {
  if (after.stuck && !before.stuck) return { sound: 'ouch', announcement: crashText() };
  if (after.score === before.score) return undefined;
  return {
    sound: after.score > before.score ? 'point' : 'ouch',
    announcement: t('Score {0}', after.score),
  };
}

function ending({ outcome, leftMs, score, peak = score }: Snake): Ending {
  if (leftMs === 0) return { text: t('The minute is up.') };
  if (outcome === 'won') return { text: t('You win: the board is full.'), isWin: true };
  return peak > score ? { text: t('Your highest score in the run counts.') } : {};
}
