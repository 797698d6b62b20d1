import { t } from '@vscode/l10n';
import { joinSentences } from '../../../src/common/text';
import type { Earned, Interlude, Progress } from '../../engine/game';
import { clockStat, countdownStat } from '../../ui/stats';
import type { Ending, Stat } from '../../ui/view';
import { rules, type Intent } from './rules';
import { looksRight } from './rules/board';
import { parFor, sprintPoints, starsOf } from './rules/rating';
import {
  elapsedMs,
  isCampaign,
  isLastLevel,
  type Level,
  levelOf,
  metAlikeTiles,
  movesMade,
  secondsEarned,
  secondsLeft,
  statusOf,
  type State,
} from './rules/state';
import { plural } from '../../../src/common/language';
import { imageLabel } from '../../../src/common/images';

function timeStats(state: State): Stat[] {
  if (levelOf(state).sprint) return [{ label: t('Points'), value: `${sprintPoints(state)}` }];
  if (isCampaign(state)) return countdownStat(secondsLeft(state) * 1000);
  return [clockStat(elapsedMs(state), rules.outcome(state) !== undefined)];
}

export function stats(state: State): Stat[] {
  const { par } = levelOf(state);
  const play = [
    ...timeStats(state),
    { label: t('Moves'), value: `${movesMade(state)}` },
    ...(par === undefined ? [] : [{ label: t('Par'), value: `${par}` }]),
  ];
  if (!isCampaign(state)) return play;
  return [
    { label: t('Level'), value: `${state.level + 1}/${state.levels.length}` },
    ...play,
    { label: t('Score'), value: `${rules.score(state)}` },
  ];
}

/** A card is asked for on every frame, and a large board takes a while to solve. */
const pars = new WeakMap<Level, number>();

function rating(state: State): { stars: number; text: string } {
  const [level, moves] = [levelOf(state), movesMade(state)];
  const par = pars.get(level) ?? parFor(level);
  pars.set(level, par);
  const stars = starsOf(state, par);
  if (moves === level.par)
    return {
      stars,
      text: plural(
        t('one: {0} move, the fewest possible. | other: {0} moves, the fewest possible.'),
        moves,
      ),
    };
  return {
    stars,
    text: plural(
      t('one: {0} move, against a par of {1}. | other: {0} moves, against a par of {1}.'),
      moves,
      par,
    ),
  };
}

export function interlude(state: State): Interlude<Intent> | undefined {
  const name = imageLabel(levelOf(state).name);
  const intent = { type: 'goOn' } as const;
  switch (statusOf(state)) {
    case 'preview':
      return isCampaign(state)
        ? {
            phase: 'ready',
            title: t('Level {0} of {1}', state.level + 1, state.levels.length),
            text: plural(
              t('one: {1}, in {0} second | other: {1}, in {0} seconds'),
              secondsLeft(state),
              name,
            ),
          }
        : {
            phase: 'ready',
            title: name,
            text: whyUnranked(state) ?? t('Take a good look.'),
          };
    case 'timeUp':
      return {
        phase: 'over',
        title: t("Time's up"),
        text: t('Solve this level to go on. It will add no seconds to your score.'),
        next: { label: t('Try again'), intent },
      };
    case 'solved': {
      if (isLastLevel(state)) return undefined;
      const earned = t('Seconds added to your score: {0}.', secondsEarned(state));
      const { stars, text } = rating(state);
      return {
        phase: 'over',
        title: t('Congratulations'),
        stars,
        text: `${text} ${earned}`,
        next: { label: t('Next level'), intent },
      };
    }
    case 'solving':
      return undefined;
  }
}

export function progress(state: State): Progress {
  const { board, done, undone, level, levels, clockMs } = state;
  // To study a sprint is to play it.
  const isStudied = levelOf(state).sprint === true && clockMs > 0;
  const inPlace =
    board.tiles.filter((_, place) => looksRight(board, place)).length / board.tiles.length;
  return {
    work: done.length + undone.length + level * board.tiles.length + Number(isStudied),
    percentDone: Math.floor((100 * (level + inPlace)) / levels.length),
    imageName: levelOf(state).name,
  };
}

function whyUnranked(state: State): string | undefined {
  if (state.hinted) return t('A game with hints sets no record.');
  return metAlikeTiles(state)
    ? t('A picture with tiles that look alike sets no record.')
    : undefined;
}

export function ending(state: State): Ending {
  if (!rules.outcome(state)) return {};
  const { stars, text } = isCampaign(state)
    ? { stars: undefined, text: t('You solved all three pictures.') }
    : rating(state);
  const { hinted } = state;
  return {
    title: t('Congratulations'),
    stars,
    text: joinSentences(text, whyUnranked(state)),
    hinted,
    isWin: true,
  };
}

export function result(state: State): Earned | undefined {
  const earned = { score: rules.score(state), unranked: whyUnranked(state) !== undefined };
  if (isCampaign(state))
    return { ...earned, levels: state.level + Number(statusOf(state) === 'solved') };
  return rules.outcome(state) && { ...earned, moves: movesMade(state), image: levelOf(state).name };
}
