import { t } from '@vscode/l10n';
import { CHALLENGE_GAMES, GAMES } from '../../src/common/catalog';
import { playedMode } from '../../src/common/deal';
import { CHALLENGE } from '../../src/common/modes';
import { resultLine } from '../../src/common/resultLine';
import { formatScore } from '../../src/common/results';
import { tryNumber } from '../engine/records';
import type { RunView } from '../engine/run';
import type { Button, Card } from './card';
import { challengeLine, featsOf, targetOf } from './goals';
import { optionRows, otherGames } from './options';
import type { Shown } from './view';

export function endCard(now: Shown, run: RunView): Card {
  const { gameId, game, result, replayed, standings, verdict = 'beaten' } = now;
  const { deal } = run;
  const ending = game.ending?.(run.state) ?? {};
  const facts = {
    attempt: tryNumber(run, standings),
    streak: standings.streak,
    hinted: ending.hinted === true,
  };
  const text = result?.score ? resultLine(result, deal, facts) : undefined;
  const isRealTime = game.pace === 'realTime';
  const offersImages = game.imagesOf !== undefined && !deal.marks;
  const dealsAnew = isRealTime && deal.day === undefined && verdict === 'beaten';
  const partsLeft = (standings.partsLeft ?? CHALLENGE_GAMES).filter((id) => id !== gameId);
  const nextPart = deal.marks && partsLeft[0];
  const badges = featsOf(now);
  return {
    title: ending.title ?? t('Game Over'),
    score: result && formatScore(playedMode(gameId, deal).ranking, result.score),
    stars: ending.stars,
    badges,
    medal: result?.medal,
    isWin: ending.isWin === true || badges.length > 0,
    lines: [
      ending.text,
      // A score that was beaten has its badge instead.
      verdict === 'equalled' && t('A draw: you equalled {0}.', targetOf(now) ?? ''),
      verdict === 'missed' && t('You did not beat {0}.', targetOf(now) ?? ''),
      challengeLine(now, run),
      deal.marks && partsLeft.length === 0 && t('You have played all three parts.'),
      replayed === 'broken' &&
        t('This run’s log is damaged or from another version, so it has no replay.'),
      t('Press R to play again.'),
    ],
    buttons: [
      { label: t('Play again'), does: { type: 'deal', like: 'last' }, primary: true },
      !!nextPart && {
        label: t('Next part: {0}', GAMES[nextPart].title()),
        does: { type: 'send', message: { type: 'openGame', game: nextPart, mode: CHALLENGE } },
      },
      offersImages && { label: t('Next image'), does: { type: 'deal', like: 'anotherImage' } },
      offersImages && { label: t('Choose an image'), does: { type: 'gallery' } },
      !!text && {
        label: t('Copy result'),
        does: { type: 'send', message: { type: 'copy', text } },
      },
      isRealTime &&
        replayed !== 'broken' && { label: t('Replay'), does: { type: 'replay', part: 'ending' } },
      replayed === 'seen' && wholeRun(run),
      dealsAnew && !!text && { label: t('Same deal'), does: { type: 'deal', like: 'same' } },
    ],
    options: isRealTime ? optionRows(now) : [],
    games: otherGames(now),
  };
}

export function replayCard({ replay }: Shown, run: RunView): Card {
  const isEnding = replay?.part === 'ending';
  return {
    title: isEnding ? t('Slow replay') : t('Replay'),
    lines: [],
    buttons: [
      isEnding && wholeRun(run),
      { label: t('Stop'), does: { type: 'dismiss' }, key: 'Esc' },
    ],
  };
}

function wholeRun({ isLogWhole }: RunView): Button {
  return {
    label: isLogWhole ? t('Whole run') : t('All that is kept'),
    does: { type: 'replay', part: 'whole' },
  };
}
