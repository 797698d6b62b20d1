import type { Game } from '../../engine/game';
import { controls } from './controls';
import type { Levels } from './levels';
import { cue } from './narration';
import { ending, interlude, result, stats } from './progress';
import { rules, type Intent } from './rules';
import { levelOf, type State } from './rules/state';

const WORTH_ASKING_MS = 30_000;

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
    stats,
    cue,
    interlude,
    ending,
    result,
    hardWon: (state) => state.done.length > 0 && state.clockMs >= WORTH_ASKING_MS,
  };
}
