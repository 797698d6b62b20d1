import { t } from '@vscode/l10n';
import { GAME_IDS, GAMES, modeOf } from '../../src/common/catalog';
import { type Deal, formatDay } from '../../src/common/deal';
import { gameCode } from '../../src/common/gameCode';
import { formatScore } from '../../src/common/results';
import { obey } from '../engine/commands';
import type { DealFailure } from '../engine/dealer';
import type { PauseReason, Run } from '../engine/run';
import { withCameraNews } from './cameraCards';
import type { Action, Card } from './card';
import { optionRows } from './options';
import type { Page } from './page';
import { isRecord } from './records';
import { withWaitNews } from './waitCards';

/** The card for this moment, if there is one. */
export function cardFor<State, Intent>(page: Page<State, Intent>): Card | undefined {
  const plain = runCard(page);
  const card = plain && withWaitNews(plain, page);
  if (!card || !page.dealer.saver.isCutOff) return card;
  const alert = t(
    'The editor’s extensions were restarted, or do not answer. Press F1 and run “Reload Window”, which keeps this game and its score.',
  );
  return { ...card, alert, lines: [], actions: [], options: [], games: [], bar: undefined };
}

function runCard<State, Intent>(page: Page<State, Intent>): Card | undefined {
  const { run, failure, isDealing } = page.dealer;
  if (failure && !isDealing) return failureCard(page, failure);
  if (!run || isDealing) {
    return {
      title: titleOf(page),
      lines: [run && t('Starting a new game…')],
      actions: [],
      bar: 'running',
    };
  }
  if (run.phase === 'ready') return withCameraNews(readyCard(page, run), page, run);
  if (run.phase === 'paused') return withCameraNews(pauseCard(page, run), page, run);
  if (run.phase === 'over') return withCameraNews(endCard(page, run), page, run);
  if (!run.interlude) return undefined;
  const { title, text, action } = run.interlude;
  const go = (intent: Intent) => () => run.act(intent);
  const next = action && { label: action.label, run: go(action.intent), key: 'Enter' };
  return { title, lines: [text], actions: next ? [{ ...next, primary: true }] : [] };
}

function titleOf<State, Intent>({ dealer }: Page<State, Intent>): string {
  return GAMES[dealer.gameId].title();
}

function failureCard<State, Intent>(
  { dealer }: Page<State, Intent>,
  { message, instead }: DealFailure,
): Card {
  const back = { label: t('Back to the last game'), run: () => (dealer.failure = undefined) };
  const again = { run: () => void dealer.dealAgain(false, instead), primary: true };
  return {
    title: t('Could not start'),
    alert: message,
    lines: [],
    actions: [
      instead
        ? { ...again, label: t('Play {0}', modeOf(dealer.gameId, instead).label()) }
        : { ...again, label: t('Try again'), key: 'R' },
      dealer.run !== undefined && back,
      { label: t('Put away'), run: () => dealer.close(false), key: 'Esc' },
    ],
  };
}

function readyCard<State, Intent>(page: Page<State, Intent>, { deal }: Run<State, Intent>): Card {
  const byHand = page.hand.status.state === 'live';
  return {
    title: titleOf(page),
    lines: [dailyLine(page, deal), page.game.instructions?.(byHand)],
    actions: [],
    options: optionRows(page.dealer),
    bar: byHand ? 'filling' : undefined,
  };
}

function pauseCard<State, Intent>(page: Page<State, Intent>, run: Run<State, Intent>): Card {
  const { dealer } = page;
  const { reason } = run;
  const resume = { label: t('Resume'), run: () => run.resume(), key: 'Space', primary: true };
  const putAway = { label: t('Put away'), run: () => dealer.close(false), key: 'Esc' };
  const restart = (): void =>
    run.isAtStake ? obey(dealer, 'restart') : void dealer.dealAgain(true);
  const quit = (): void => (run.isAtStake ? obey(dealer, 'quit') : dealer.close(true));
  return {
    title: t('Paused'),
    lines: [reasonText(reason)],
    actions:
      reason === 'newDeal'
        ? [resume, { label: t('Start the new game'), run: () => dealer.takeOffer(), key: 'R' }]
        : [
            reason !== 'hand' && resume,
            putAway,
            { label: t('Restart'), run: restart, key: reason === 'restart' ? 'R' : undefined },
            { label: t('Quit'), run: quit, key: reason === 'quit' ? 'Q' : undefined },
          ],
    games: otherGames(page),
  };
}

function reasonText(reason: PauseReason): string {
  return {
    player: t('You paused the game.'),
    focus: t('The game lost the keyboard.'),
    away: t('The game waited while you were away.'),
    hand: t('No hand is playing. Raise one to go on, or steer with the keys.'),
    camera: t('The camera was interrupted.'),
    restart: t('Press R again to restart. This game then ends.'),
    quit: t('Press Q again to quit. This game then ends; Esc would keep it.'),
    newDeal: t('This game is not finished, and a new one would take its place.'),
    cutOff: t('The editor was slow to answer.'),
    work: t('The game stopped for your work.'),
  }[reason];
}

function endCard<State, Intent>(page: Page<State, Intent>, run: Run<State, Intent>): Card {
  const { game, dealer, link } = page;
  const mode = modeOf(dealer.gameId, run.deal.mode);
  const ending = game.ending?.(run.state);
  const result = dealer.result();
  const score = result && formatScore(mode.ranking, result.score);
  const guarded = (action: Action): Action => ({
    ...action,
    run: () => {
      if (!run.justEnded) action.run();
    },
  });
  const code = t('code {0}', gameCode(dealer.gameId, run.deal));
  const line = [t('Arcade'), titleOf(page), mode.label(), score, code].filter(Boolean).join(' · ');
  const options = game.pace === 'realTime' ? optionRows(dealer) : [];
  return {
    title: ending?.title ?? t('Game Over'),
    score,
    badge: result && isRecord(result, page.standings) ? t('New record') : undefined,
    lines: [ending?.text, dailyLine(page, run.deal), t('Press R to play again.')],
    actions: [
      { label: t('Play again'), run: () => void dealer.dealAgain(false), primary: true },
      { label: t('Copy result'), run: () => link.send({ type: 'copy', text: line }) },
    ].map(guarded),
    options: options.map((row) => ({ ...row, actions: row.actions.map(guarded) })),
    games: otherGames(page).map(guarded),
  };
}

function dailyLine<State, Intent>(
  { standings: { streak } }: Page<State, Intent>,
  { day }: Deal,
): string | undefined {
  if (day === undefined) return undefined;
  const challenge = t('Daily challenge of {0}.', formatDay(day));
  return streak > 1 ? `${challenge} ${t('{0} days in a row.', streak)}` : challenge;
}

function otherGames<State, Intent>({ dealer, link }: Page<State, Intent>): Action[] {
  return GAME_IDS.filter((id) => id !== dealer.gameId).map((game) => ({
    label: GAMES[game].title(),
    run: () => link.send({ type: 'openGame', game }),
  }));
}
