import { subjectOf } from '../../images/reference';
import type { ShownGame } from '../../ui/view';
import { controls, LETTERS } from './controls';
import type { Levels } from './levels';
import { cue } from './narration';
import { ending, interlude, result, stats } from './progress';
import { rules, type Intent } from './rules';
import { marksOf, sprintPoints } from './rules/rating';
import { levelOf, type State } from './rules/state';

/** All of the game that needs no page. */
export function puzzleGame(levels: Levels): Omit<ShownGame<State, Intent>, 'createView'> {
  return {
    rules,
    pace: 'turnBased',
    video: 'corner',
    letters: Object.values(LETTERS),
    lostHandMs: 2000,
    deal: (deal, mode) => levels.deal(deal, mode),
    restore: (state) => levels.restore(state),
    subjectOf: (state) => subjectOf(levelOf(state).picture),
    controls,
    extent: (state) => {
      const { size } = state.board;
      return { width: size, height: size, aspect: levelOf(state).aspect };
    },
    // In a pause the tiles are covered anyway.
    keepInView: ({ board: { size } }, phase) =>
      phase === 'paused' ? [] : [{ x: 0, y: 0, width: size, height: size }],
    stats,
    cue,
    interlude,
    ending,
    result,
    marks: marksOf,
    pointsLeft: sprintPoints,
    hasMoves(state) {
      const { done, undone, level, clockMs } = state;
      // To study a sprint is to play it.
      return (
        done.length + undone.length + level > 0 || (levelOf(state).sprint === true && clockMs > 0)
      );
    },
  };
}
