import { t } from '@vscode/l10n';
import type { Game } from '../../shell/game';
import { controls } from './controls';
import type { Levels } from './levels';
import { cue } from './narration';
import { ending, interlude, result, stats } from './progress';
import { rules, type Intent } from './rules';
import { levelOf, type State } from './state';

/** All of the game that needs no page. */
export function puzzleGame(levels: Levels): Omit<Game<State, Intent>, 'createView'> {
  return {
    rules,
    pace: 'turnBased',
    picture: 'corner',
    lostHandMs: 2000,
    deal: (setup) => levels.deal(setup),
    restore: (state) => levels.restore(state),
    controls,
    extent: (state) => {
      const { size } = state.board;
      return { width: size, height: size, aspect: levelOf(state).aspect };
    },
    instructions: (byHand) =>
      byHand
        ? t('Pinch a tile, move it to the next place and let go.')
        : t('Click or drag the tiles into place, or use the arrow keys and Enter.'),
    stats,
    cue,
    interlude,
    ending,
    result,
  };
}
