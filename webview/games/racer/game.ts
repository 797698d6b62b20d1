import { t } from '@vscode/l10n';
import type { Cue, ShownGame } from '../../ui/view';
import { controls } from './controls';
import { formatMatrix, raceMatrix } from './matrix';
import * as rules from './rules';
import { gear } from './rules/timing';
import { EXTENT, RacerView } from './view';

export const racer: ShownGame<rules.Race, rules.Intent> = {
  rules,
  pace: 'realTime',
  video: 'corner',
  lostHandMs: 500,
  deal: ({ seed }) => rules.newRace(seed),
  controls,
  createView: ({ board }) => new RacerView(board),
  extent: () => EXTENT,
  // The track is empty until the race starts.
  keepInView: ({ column }, phase) => [
    { x: column, y: EXTENT.height - 1, width: 1, height: 1 },
    ...(phase === 'ready' ? [] : [{ x: 0, y: 0, ...EXTENT }]),
  ],
  instructions: (byHand) =>
    byHand
      ? t('Show your palm and move it sideways to steer. Make a fist to boost.')
      : t('Steer with ← → and hold ↑ to boost. Or click a lane, and hold the top half to boost.'),
  facts: (race) => ({ matrix: formatMatrix(raceMatrix(race)) }),
  stats: (race) => [
    { label: t('Score'), value: `${rules.score(race)}` },
    { label: t('Gear'), value: `${gear(rules.distanceOf(race))}` },
  ],
  cue,
};

function cue(before: rules.Race, after: rules.Race): Cue | undefined {
  const from = rules.distanceOf(before);
  const to = rules.distanceOf(after);
  if (gear(to) > gear(from)) {
    return { sound: 'point', announcement: t('Gear {0}. Score {1}', gear(to), rules.score(after)) };
  }
  const passedObstacle = to > from && before.track.obstacles[0]?.row === from;
  return passedObstacle ? { sound: 'tick' } : undefined;
}
