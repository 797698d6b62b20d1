import { t } from '@vscode/l10n';
import { formatClock, formatTime, type RunResult } from '../../../src/common/results';
import { joinSentences } from '../../../src/common/text';
import type { Interlude } from '../../engine/game';
import type { Stat } from '../../ui/view';
import { rules, type Intent } from './rules';
import {
  elapsedMs,
  isCampaign,
  isLastLevel,
  levelOf,
  metAlikeTiles,
  movesMade,
  secondsEarned,
  secondsLeft,
  statusOf,
  type State,
} from './rules/state';

export const URGENT_SECONDS = 10;

function timeStat(state: State): Stat {
  if (isCampaign(state)) {
    const left = secondsLeft(state);
    return { label: t('Time left'), value: formatClock(left), urgent: left <= URGENT_SECONDS };
  }
  // Tenths decide records, but would flicker all through the game.
  const ms = elapsedMs(state);
  return {
    label: t('Time'),
    value: rules.outcome(state) ? formatTime(ms) : formatClock(ms / 1000),
  };
}

export function stats(state: State): Stat[] {
  const { par } = levelOf(state);
  const play = [
    timeStat(state),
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

function movesSentence(state: State): string {
  const { par } = levelOf(state);
  const moves = movesMade(state);
  if (par === undefined) return t('Moves: {0}.', moves);
  return moves === par
    ? t('Moves: {0}, the fewest possible.', moves)
    : t('Moves: {0}. Par: {1}.', moves, par);
}

export function interlude(state: State): Interlude<Intent> | undefined {
  const { name } = levelOf(state);
  const intent = { type: 'goOn' } as const;
  switch (statusOf(state)) {
    case 'preview':
      return isCampaign(state)
        ? {
            phase: 'ready',
            title: t('Level {0} of {1}', state.level + 1, state.levels.length),
            text: t('{0}, in {1} seconds', name, secondsLeft(state)),
          }
        : { phase: 'ready', title: name, text: t('Take a good look.') };
    case 'timeUp':
      return {
        phase: 'over',
        title: t("Time's up"),
        text: t('Solve this level to go on. It will add no seconds to your score.'),
        action: { label: t('Try again'), intent },
      };
    case 'solved': {
      if (isLastLevel(state)) return undefined;
      const earned = t('Seconds added to your score: {0}.', secondsEarned(state));
      return {
        phase: 'over',
        title: t('Congratulations'),
        text: `${movesSentence(state)} ${earned}`,
        action: { label: t('Next level'), intent },
      };
    }
    case 'solving':
      return undefined;
  }
}

function whyUnranked(state: State): string | undefined {
  if (state.hinted) return t('A game with hints sets no record.');
  return metAlikeTiles(state)
    ? t('A picture with tiles that look alike sets no record.')
    : undefined;
}

export function ending(state: State): { title?: string; text?: string } {
  if (!rules.outcome(state)) return {};
  const summary = isCampaign(state) ? t('You solved all three pictures.') : movesSentence(state);
  return { title: t('Congratulations'), text: joinSentences(summary, whyUnranked(state)) };
}

export function result(
  state: State,
): Pick<RunResult, 'score' | 'moves' | 'image' | 'levels' | 'unranked'> | undefined {
  const earned = { score: rules.score(state), unranked: whyUnranked(state) !== undefined };
  if (isCampaign(state))
    return { ...earned, levels: state.level + Number(statusOf(state) === 'solved') };
  return rules.outcome(state) && { ...earned, moves: movesMade(state), image: levelOf(state).name };
}
