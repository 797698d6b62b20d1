import { t } from '@vscode/l10n';
import { NONOGRAM_SPRINT } from '../../../src/common/games/nonogram';
import { joinSentences } from '../../../src/common/text';
import { clockStat, doneStat } from '../../ui/stats';
import type { ShownGame } from '../../ui/view';
import type { Aim } from './aim';
import { controls, LETTERS } from './controls';
import { iconKey } from './icons/icons';
import { extentOf } from './layout';
import { cue, opening, titleOf } from './narration';
import type { Pictures } from './pictures';
import { type Intent, rules } from './rules';
import type { Clue } from './rules/lineLogic';
import { fillsItselfIn, marksOf, sprintPoints } from './rules/rating';
import { begin, isSolved, percentDone, sizeOf, type State } from './rules/state';
import { SOUNDS } from './sounds';

const SPRINT_SIZE = 15;
const STROKE_FRAME_MS = 50;

const inContract = (clues: readonly Clue[]): string =>
  clues.map((clue) => clue.join() || '0').join('/');

function whyUnranked(state: State): string | undefined {
  if (state.hinted) return t('A game with hints sets no record.');
  return fillsItselfIn(state) ? t('A shape that fills itself in sets no record.') : undefined;
}

/** All of the game that needs no page. */
export function nonogramGame(
  pictures: Pick<Pictures, 'forDeal' | 'remember'>,
  aim: Aim,
): Omit<ShownGame<State, Intent>, 'createView'> {
  return {
    rules,
    pace: 'turnBased',
    video: 'corner',
    sounds: SOUNDS,
    letters: Object.values(LETTERS),
    takesSecondaryClick: true,
    async deal(deal, mode) {
      const size = Number(mode.choices?.size ?? SPRINT_SIZE);
      return begin(await pictures.forDeal(deal, size), mode === NONOGRAM_SPRINT);
    },
    imagesOf: ({ picture: { origin } }) => ('image' in origin ? [origin.image] : []),
    // Its pixels are not needed before the end.
    loadImages: ({ picture }) => Promise.resolve(void pictures.remember(picture)),
    isImageSolved: isSolved,
    pictureKeyOf: ({ picture: { origin } }) =>
      'icon' in origin ? iconKey(origin.icon) : origin.outline,
    seedOf: ({ picture: { origin } }) => ('icon' in origin ? origin.icon : undefined),
    controls: (action, state) => controls(action, state, aim.placeIn(state)),
    extent: extentOf,
    facts: (state) => ({
      rows: inContract(state.picture.clues.slice(0, sizeOf(state))),
      columns: inContract(state.picture.clues.slice(sizeOf(state))),
    }),
    stats: (state) => [
      state.isSprint
        ? { label: t('Points'), value: `${sprintPoints(state)}` }
        : clockStat(state.clockMs, isSolved(state)),
      doneStat(percentDone(state)),
    ],
    stillMs: ({ clockMs, stroke, repeat }) =>
      stroke ? STROKE_FRAME_MS : (repeat?.inMs ?? 1000 - (clockMs % 1000)),
    cue,
    opening,
    ending: (state) => ({
      title: t('Congratulations'),
      text: joinSentences(titleOf(state), whyUnranked(state)),
      hinted: state.hinted,
      isWin: true,
    }),
    result: (state) =>
      rules.outcome(state) && {
        score: rules.score(state),
        image: state.picture.name,
        unranked: whyUnranked(state) !== undefined,
      },
    marks: marksOf,
    pointsLeft: sprintPoints,
    progress: (state) => ({
      // To study a sprint is to play it.
      work: state.moves + Number(state.hinted) + Number(state.isSprint && state.clockMs > 0),
      percentDone: percentDone(state),
      imageName: state.picture.isPicked ? '' : state.picture.name,
    }),
  };
}
