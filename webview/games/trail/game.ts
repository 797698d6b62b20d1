import { t } from '@vscode/l10n';
import type { ShownGame } from '../../ui/view';
import { areaAround } from '../../base/canvas';
import type { Point } from '../../base/geometry';
import { controls } from './controls';
import { FIELD, FOOD_RADIUS } from './rules/field';
import * as rules from './rules';
import { MARK_RADIUS, TrailView } from './view';

export const trail: ShownGame<rules.Snake, rules.Intent> = {
  rules,
  pace: 'realTime',
  video: 'behind',
  lostHandMs: 500,
  deal: ({ seed }) => rules.newSnake(seed),
  controls,
  createView: ({ board }) => new TrailView(board),
  extent: () => FIELD,
  keepInView: ({ head, crossing = head, path, food = head }) => [
    areaAround([head, crossing], MARK_RADIUS + 8),
    areaAround([food, ...path.points], FOOD_RADIUS),
  ],
  instructions: (byHand) =>
    byHand
      ? t('Raise a finger and lead the snake to the doughnuts. Never cross its body.')
      : t('Click and lead the snake to the doughnuts, or use the arrows. Never cross its body.'),
  facts: ({ head, food }) => ({ head: formatPoint(head), food: food && formatPoint(food) }),
  cue: (before, { eaten }) =>
    eaten > before.eaten ? { sound: 'point', announcement: t('Score {0}', eaten) } : undefined,
  ending: ({ crossing }) => ({
    text: crossing
      ? t('The ring marks where it crossed.')
      : t('There is no room left for a doughnut.'),
  }),
  rejoinAt: ({ head }) => ({ ...head, radius: rules.REJOIN_RADIUS }),
};

function formatPoint({ x, y }: Point): string {
  return `${Math.round(x)},${Math.round(y)}`;
}
