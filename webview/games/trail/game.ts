import { t } from '@vscode/l10n';
import { TRAIL_RUSH } from '../../../src/common/games/trail';
import { countdownStat } from '../../ui/stats';
import type { ShownGame } from '../../ui/view';
import { areaAround } from '../../base/area';
import type { Point } from '../../base/geometry';
import { controls } from './controls';
import { FIELD, FOOD_RADIUS } from './rules/field';
import * as rules from './rules';
import { NEW_RUSH } from './rules/rush';
import { SOUNDS } from './sounds';
import { MARK_RADIUS, TrailView } from './view';

export const trail: ShownGame<rules.Snake, rules.Intent> = {
  rules,
  pace: 'realTime',
  video: 'behind',
  sounds: SOUNDS,
  deal: ({ seed }, mode) => ({
    ...rules.newSnake(seed),
    ...(mode === TRAIL_RUSH && { rush: NEW_RUSH }),
  }),
  stats: (snake) => [
    { label: t('Score'), value: `${rules.score(snake)}` },
    ...countdownStat(snake.rush?.leftMs),
  ],
  controls,
  createView: ({ board }) => new TrailView(board),
  extent: () => FIELD,
  keepInView: ({ head, crossing = head, path, food = head }) => [
    areaAround([head, crossing], MARK_RADIUS + 8),
    areaAround([food, ...path.points], FOOD_RADIUS),
  ],
  instructions(byHand, isBrief) {
    if (isBrief)
      return byHand ? t('Raise a finger to start.') : t('Click or press an arrow key to start.');
    return byHand
      ? t('Raise a finger and lead the snake to the doughnuts. Never cross its body.')
      : t('Click and lead the snake to the doughnuts, or use the arrows. Never cross its body.');
  },
  facts: ({ head, food }) => ({ head: formatPoint(head), food: food && formatPoint(food) }),
  cue: (before, after) =>
    after.eaten > before.eaten
      ? { sound: 'point', announcement: t('Score {0}', rules.score(after)) }
      : undefined,
  ending({ crossing, food }) {
    if (crossing) return { text: t('The ring marks where it crossed.') };
    return food
      ? { text: t('The minute is up.') }
      : { text: t('There is no room left for a doughnut.'), isWin: true };
  },
  rejoinAt: ({ head }) => ({ ...head, radius: rules.REJOIN_RADIUS }),
};

function formatPoint({ x, y }: Point): string {
  return `${Math.round(x)},${Math.round(y)}`;
}
