import { t } from '@vscode/l10n';
import { joinSentences } from '../../../src/common/text';
import type { PlayableImage } from '../../images/opening';
import type { ImageSource } from '../../images/source';
import { clockStat, doneStat } from '../../ui/stats';
import type { ShownGame } from '../../ui/view';
import { controls, LETTERS } from './controls';
import { cue, opening, titleOf } from './narration';
import { deal, type Intent, rules } from './rules';
import { type Cut, cutFor, pieceCount } from './rules/cut';
import { isSolved, percentDone, type State } from './rules/state';
import { SOUNDS } from './sounds';
import type { Viewport } from './viewport';

export interface JigsawParts {
  readonly source: Pick<ImageSource, 'forDeal' | 'load'>;
  /** A state holds no pixels. They go with the last state that has this cut. */
  readonly images: WeakMap<Cut, PlayableImage>;
  readonly viewport: Viewport;
  readonly panelAspect: () => number;
}

/** All of the game that needs no page. */
export function jigsawGame(parts: JigsawParts): Omit<ShownGame<State, Intent>, 'createView'> {
  const { source, images, viewport } = parts;
  return {
    rules,
    pace: 'turnBased',
    video: 'behind',
    sounds: SOUNDS,
    letters: Object.values(LETTERS),
    async deal(dealt, mode) {
      const image = await source.forDeal(dealt);
      const cut = cutFor(Number(mode.choices?.pieces), image.aspect, dealt.seed);
      images.set(cut, image);
      const room = { aspect: parts.panelAspect(), lid: viewport.lidToSpare };
      return deal({ picture: image.ref, name: image.name }, cut, room);
    },
    imagesOf: ({ picture }) => [picture],
    loadImages: async ({ cut, picture }) => void images.set(cut, await source.load(picture)),
    isImageSolved: isSolved,
    withView: (state) => ({ ...state, look: viewport.lookAt(state) }),
    controls: (action, state) => controls(action, state, viewport),
    extent: (_, space) => space,
    stats: (state) => [clockStat(state.clockMs, isSolved(state)), doneStat(percentDone(state))],
    stillMs: ({ clockMs, repeat }) => repeat?.inMs ?? 1000 - (clockMs % 1000),
    cue,
    opening,
    ending: (state) => ({
      title: t('Congratulations'),
      text: joinSentences(
        titleOf(state),
        state.hinted ? t('A game with hints sets no record.') : undefined,
      ),
      hinted: state.hinted,
      isWin: true,
    }),
    result: (state) =>
      rules.outcome(state) && {
        score: rules.score(state),
        image: state.name,
        unranked: state.hinted,
      },
    // A run of an earlier release has no count of its moves, and keeps only the last ones.
    progress: (state) => ({
      work: Math.max(
        state.moves,
        state.done.length + state.undone.length,
        pieceCount(state.cut) - state.groups.length,
      ),
      percentDone: percentDone(state),
      imageName: state.name,
    }),
  };
}
