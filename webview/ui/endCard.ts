import { t } from '@vscode/l10n';
import { GAMES } from '../../src/common/catalog';
import { playedMode } from '../../src/common/deal';
import { resultLine } from '../../src/common/resultLine';
import { formatScore } from '../../src/common/results';
import { copyingOf, dayOfRun, type Sequel, sequelOf } from '../engine/challenge';
import { isShapeSpent } from '../engine/dealing';
import type { Choice } from '../engine/events';
import type { RunView } from '../engine/run';
import type { Button, Card } from './card';
import { timeToNextDay } from './day';
import { challengeLine, featsOf, targetOf } from './goals';
import { otherGamesButton } from './menus';
import type { Shown } from './view';

export function endCard(now: Shown, run: RunView): Card {
  const { gameId, game, result, replayed, verdict = 'beaten' } = now;
  const { deal } = run;
  const ending = game.ending?.(run.state) ?? {};
  const [sequel, copying] = [sequelOf(now), copyingFor(now, run)];
  const day = sequel?.is === 'summary' ? sequel.day : undefined;
  const isRealTime = game.pace === 'realTime';
  const offersImages = game.imagesOf !== undefined && !sequel;
  const dealsAnew = isRealTime && deal.day === undefined && !deal.targets && verdict === 'beaten';
  const isSpent = isShapeSpent(now);
  const again = isSpent ? t('Next image') : t('Play again');
  const badges = featsOf(now);
  const score = result && formatScore(playedMode(gameId, deal).ranking, result.score);
  const heading = day
    ? {
        title: t('Challenge complete'),
        // In the heading, one part's score and medal would pass for the day's.
        kicker: [t('{0}: {1}', GAMES[gameId].title(), score ?? ''), ...badges].join(' · '),
      }
    : { title: ending.title ?? t('Game Over'), kicker: challengeLine(now, run), score, badges };
  return {
    ...heading,
    // A part of the challenge is rated by its medal.
    stars: deal.marks ? undefined : ending.stars,
    medal: result?.medal,
    isWin: ending.isWin === true || badges.length > 0,
    lines: [
      (!day || result?.unranked) && ending.text,
      // A score that was beaten has its badge instead.
      verdict === 'equalled' && t('A draw: you equalled {0}.', targetOf(now) ?? ''),
      verdict === 'missed' && t('You did not beat {0}.', targetOf(now) ?? ''),
      replayed === 'broken' &&
        t('This run’s log is damaged or from another version, so it has no replay.'),
    ],
    summary: day && { day, untilNext: timeToNextDay() },
    buttons: [
      sequel !== undefined && sequelButton(sequel),
      { label: again, does: { type: 'deal', like: 'last' }, key: 'R', primary: !sequel },
      offersImages &&
        !isSpent && { label: t('Next image'), does: { type: 'deal', like: 'anotherImage' } },
      offersImages && { label: t('Choose an image'), does: { type: 'gallery' } },
      !day && copying !== undefined && { label: t('Copy result'), does: copying },
      isRealTime && !replayed && { label: t('Replay'), does: { type: 'replay', part: 'ending' } },
      replayed === 'seen' && wholeRun(run),
      dealsAnew && !!copying && { label: t('Same deal'), does: { type: 'deal', like: 'same' } },
    ],
    menus: [otherGamesButton()],
  };
}

function sequelButton(sequel: Sequel): Button {
  const label =
    sequel.is === 'part' ? t('Next part: {0}', GAMES[sequel.game].title()) : t('Copy result');
  return { label, does: sequel.choice, key: 'Enter', primary: true };
}

/** A part of the challenge passes on its whole day. */
function copyingFor(now: Shown, { deal, state }: RunView): Choice | undefined {
  const { game, result } = now;
  const day = dayOfRun(now);
  if (day) return day.parts.some(({ score }) => score > 0) ? copyingOf(day) : undefined;
  if (!result?.score) return undefined;
  const text = resultLine(result, deal, game.ending?.(state).hinted);
  return { type: 'send', message: { type: 'copy', text } };
}

export function replayCard({ replay }: Shown, run: RunView): Card {
  const isEnding = replay?.part === 'ending';
  return {
    title: isEnding ? t('Slow replay') : t('Replay'),
    lines: [],
    buttons: [
      { label: t('Stop'), does: { type: 'dismiss' }, key: 'Esc', primary: true },
      isEnding && wholeRun(run),
    ],
  };
}

function wholeRun({ isLogWhole }: RunView): Button {
  return {
    label: isLogWhole ? t('Whole run') : t('All that is kept'),
    does: { type: 'replay', part: 'whole' },
  };
}
