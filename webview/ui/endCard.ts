import { t } from '@vscode/l10n';
import { CHALLENGE_GAMES, GAMES } from '../../src/common/catalog';
import { playedMode } from '../../src/common/deal';
import { CHALLENGE } from '../../src/common/modes';
import { resultLine } from '../../src/common/resultLine';
import { formatScore } from '../../src/common/results';
import type { Run } from '../engine/run';
import type { Button, Card } from './card';
import { challengeLine, featsOf, targetOf } from './goals';
import { optionRows, otherGames } from './options';
import type { Page } from './page';
import { tryNumber } from './records';

export function endCard<State, Intent>(page: Page<State, Intent>, run: Run<State, Intent>): Card {
  const { game, dealer, link, replay, standings } = page;
  const { deal } = run;
  const ending = game.ending?.(run.state) ?? {};
  const result = dealer.result();
  const guarded = (action: Button): Button => ({
    ...action,
    run: () => {
      if (!run.justEnded) action.run();
    },
  });
  const facts = {
    attempt: tryNumber(run, standings),
    streak: standings.streak,
    hinted: ending.hinted === true,
  };
  const copy = result?.score && {
    label: t('Copy result'),
    run: () => link.send({ type: 'copy', text: resultLine(result, deal, facts) }),
  };
  const isRealTime = game.pace === 'realTime';
  const replays = isRealTime && replay.status !== 'broken';
  const dealsAnew = deal.day === undefined && (dealer.verdict() ?? 'beaten') === 'beaten';
  const partsLeft = (standings.partsLeft ?? CHALLENGE_GAMES).filter((id) => id !== dealer.gameId);
  const nextPart = deal.marks && partsLeft[0];
  const badges = featsOf(page);
  return {
    title: ending.title ?? t('Game Over'),
    score: result && formatScore(playedMode(dealer.gameId, deal).ranking, result.score),
    stars: ending.stars,
    badges,
    medal: result?.medal,
    isWin: ending.isWin === true || badges.length > 0,
    lines: [
      ending.text,
      verdictLine(page),
      challengeLine(page, run),
      deal.marks && partsLeft.length === 0 && t('You have played all three parts.'),
      replay.status === 'broken' &&
        t('This run’s log is damaged or from another version, so it has no replay.'),
      t('Press R to play again.'),
    ],
    buttons: [
      { label: t('Play again'), run: () => void dealer.dealAgain(false), primary: true },
      nextPart && {
        label: t('Next part: {0}', GAMES[nextPart].title()),
        run: () => link.send({ type: 'openGame', game: nextPart, mode: CHALLENGE }),
      },
      ...(deal.marks ? [] : (game.buttons?.('over') ?? [])),
      copy,
      replays && { label: t('Replay'), run: () => void replay.show('ending') },
      replays && replay.status === 'seen' && wholeRun(page, run),
      isRealTime &&
        dealsAnew &&
        !!copy && { label: t('Same deal'), run: () => void dealer.dealSame(false) },
    ].map((action) => !!action && guarded(action)),
    options: (isRealTime ? optionRows(dealer) : []).map((row) => ({
      ...row,
      buttons: row.buttons.map(guarded),
    })),
    games: otherGames(page).map(guarded),
  };
}

export function replayCard<State, Intent>(
  page: Page<State, Intent>,
  run: Run<State, Intent>,
): Card {
  const isEnding = page.replay.part === 'ending';
  return {
    title: isEnding ? t('Slow replay') : t('Replay'),
    lines: [],
    buttons: [
      isEnding && wholeRun(page, run),
      { label: t('Stop'), run: () => page.replay.stop(), key: 'Esc' },
    ],
  };
}

function wholeRun<State, Intent>(
  { replay }: Page<State, Intent>,
  { log }: Run<State, Intent>,
): Button {
  return {
    label: log.skipped ? t('All that is kept') : t('Whole run'),
    run: () => void replay.show('whole'),
  };
}

/** A score that was beaten has its badge instead. */
function verdictLine<State, Intent>(page: Page<State, Intent>): string | undefined {
  const [verdict, target = ''] = [page.dealer.verdict(), targetOf(page)];
  if (verdict === 'equalled') return t('A draw: you equalled {0}.', target);
  return verdict === 'missed' ? t('You did not beat {0}.', target) : undefined;
}
