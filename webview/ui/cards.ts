import { t } from '@vscode/l10n';
import { GAMES, modeOf } from '../../src/common/catalog';
import { playedMode } from '../../src/common/deal';
import { joinSentences } from '../../src/common/text';
import { obey } from '../engine/commands';
import type { DealFailure } from '../engine/dealer';
import type { PauseReason, Run } from '../engine/run';
import { withCameraNews } from './cameraCards';
import type { Card } from './card';
import { endCard, replayCard } from './endCard';
import { challengeLine, marksLine } from './goals';
import { ghostRows, optionRows, otherGames } from './options';
import type { Page } from './page';
import { withWaitNews } from './waitCards';

/** The card for this moment, if there is one. */
export function cardFor<State, Intent>(page: Page<State, Intent>): Card | undefined {
  const plain = runCard(page);
  const card = plain && withWaitNews(plain, page);
  if (!card || !page.dealer.saver.isCutOff) return card;
  const alert = t(
    'The editor’s extensions were restarted, or do not answer. Press F1 and run “Reload Window”, which keeps this game and its score.',
  );
  return { ...card, alert, lines: [], buttons: [], options: [], games: [], bar: undefined };
}

function runCard<State, Intent>(page: Page<State, Intent>): Card | undefined {
  const { run, failure, isDealing } = page.dealer;
  if (failure && !isDealing) return failureCard(page, failure);
  if (!run || isDealing) {
    return {
      title: titleOf(page),
      lines: [run && t('Starting a new game…')],
      buttons: [],
      bar: 'running',
    };
  }
  if (run.phase === 'ready') return withCameraNews(readyCard(page, run), page, run);
  if (run.phase === 'paused') return withCameraNews(pauseCard(page, run), page, run);
  if (page.replay.part) return replayCard(page, run);
  if (run.phase === 'over') return withCameraNews(endCard(page, run), page, run);
  if (!run.interlude) return undefined;
  const { title, text, stars, action } = run.interlude;
  const go = (intent: Intent) => () => run.act(intent);
  const next = action && { label: action.label, run: go(action.intent), key: 'Enter' };
  return {
    title,
    stars,
    isWin: stars !== undefined,
    lines: [text],
    buttons: next ? [{ ...next, primary: true }] : [],
  };
}

function titleOf<State, Intent>({ dealer }: Page<State, Intent>): string {
  return GAMES[dealer.gameId].title();
}

function failureCard<State, Intent>(
  { dealer, game }: Page<State, Intent>,
  { message, instead }: DealFailure,
): Card {
  const back = { label: t('Back to the last game'), run: () => (dealer.failure = undefined) };
  const again = { run: () => void dealer.dealAgain(false, instead), primary: true };
  return {
    title: t('Could not start'),
    alert: message,
    lines: [],
    buttons: [
      instead
        ? { ...again, label: t('Play {0}', modeOf(dealer.gameId, instead).label()) }
        : { ...again, label: t('Try again'), key: 'R' },
      ...(game.buttons?.('failed') ?? []),
      dealer.run !== undefined && back,
      { label: t('Put away'), run: () => dealer.close(false), key: 'Esc' },
    ],
  };
}

function readyCard<State, Intent>(page: Page<State, Intent>, run: Run<State, Intent>): Card {
  const byHand = page.hand.status.state === 'live';
  const { label, help } = playedMode(page.dealer.gameId, run.deal);
  // The full instructions of a game that is made for the hand speak of it.
  const isBrief = help !== undefined || (!page.hasCamera && page.game.video === 'behind');
  return {
    title: help ? t('{0}: {1}', titleOf(page), label()) : titleOf(page),
    lines: [
      joinSentences(challengeLine(page, run), marksLine(run)),
      joinSentences(help?.(), page.game.instructions?.(byHand, isBrief)),
    ],
    buttons: [],
    options: [...optionRows(page.dealer), ...ghostRows(page)],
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
    buttons:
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
