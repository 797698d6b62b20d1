import type { ShownGame } from '../../ui/view';
import { controls, LETTERS } from './controls';
import type { Levels } from './levels';
import { cue } from './narration';
import { ending, interlude, progress, result, stats } from './progress';
import { rules, type Intent } from './rules';
import { marksOf, sprintPoints } from './rules/rating';
import { levelOf, type State, statusOf } from './rules/state';
import { SOUNDS } from './sounds';

/** All of the game that needs no page. */
export function puzzleGame(levels: Levels): Omit<ShownGame<State, Intent>, 'createView'> {
  return {
    rules,
    pace: 'turnBased',
    video: 'corner',
    sounds: SOUNDS,
    letters: Object.values(LETTERS),
    deal: (deal, mode) => levels.deal(deal, mode),
    imagesOf: ({ levels, level }) => levels.slice(level).map(({ picture }) => picture),
    loadImages: (state) => levels.load(state),
    isImageSolved: (state) => statusOf(state) === 'solved',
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
    marks: marksOf,
    pointsLeft: sprintPoints,
    progress,
  };
}
