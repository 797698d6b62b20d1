import { t } from '@vscode/l10n';
import { RALLY } from '../../../src/common/games/racer';
import type { Cue, ShownGame } from '../../ui/view';
import { controls } from './controls';
import { formatMatrix, raceMatrix } from './matrix';
import * as rules from './rules';
import { marksOf } from './rules/bot';
import { gear } from './rules/timing';
import { SOUNDS } from './sounds';
import { EXTENT, RacerView, stillMs } from './view';

export const racer: ShownGame<rules.Race, rules.Intent> = {
  rules,
  pace: 'realTime',
  video: 'corner',
  sounds: SOUNDS,
  deal: ({ seed }, mode) => (mode === RALLY ? rules.newRally(seed) : rules.newRace(seed)),
  marks: marksOf,
  stillMs,
  controls,
  createView: ({ board }) => new RacerView(board),
  extent: () => EXTENT,
  // The track is empty until the race starts.
  keepInView: ({ column }, phase) => [
    { x: column, y: EXTENT.height - 1, width: 1, height: 1 },
    ...(phase === 'ready' ? [] : [{ x: 0, y: 0, ...EXTENT }]),
  ],
  instructions(byHand, isBrief) {
    if (byHand) return t('Show your palm and move it sideways to steer. Make a fist to boost.');
    return isBrief
      ? t('Steer with ← → and hold ↑ to boost.')
      : t('Steer with ← → and hold ↑ to boost. Or click a lane, and hold the top half to boost.');
  },
  facts: (race) => ({ matrix: formatMatrix(raceMatrix(race)) }),
  stats: (race) => [
    { label: t('Score'), value: `${rules.score(race)}` },
    { label: t('Gear'), value: `${gear(rules.paceOf(race))}` },
  ],
  cue,
};

function cue(before: rules.Race, after: rules.Race): Cue | undefined {
  const [from, to] = [gear(rules.paceOf(before)), gear(rules.paceOf(after))];
  if (to > from)
    return { sound: 'point', announcement: t('Gear {0}. Score {1}', to, rules.score(after)) };
  const row = rules.distanceOf(before);
  if (rules.distanceOf(after) === row || before.track.obstacles[0]?.row !== row) return undefined;
  return { sound: rules.earnsBrush(before) ? 'point' : 'move' };
}
