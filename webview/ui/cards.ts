import { t } from '@vscode/l10n';
import { GAMES, modeOf } from '../../src/common/catalog';
import { playedMode } from '../../src/common/deal';
import { joinSentences } from '../../src/common/text';
import { type Failure, isOn } from '../engine/events';
import type { PauseReason } from '../engine/phase';
import type { RunView } from '../engine/run';
import { withCameraNews } from './cameraCards';
import type { Button, Card } from './card';
import { endCard, replayCard } from './endCard';
import { challengeLine } from './goals';
import { menuCard, optionsButton, otherGamesButton } from './menus';
import type { Shown } from './view';
import { withWaitNews } from './waitCards';

const putAway = (): Button => ({ label: t('Put away'), does: { type: 'putAway' }, key: 'Esc' });

export function cardFor(now: Shown): Card | undefined {
  const plain = now.overlay?.is === 'menu' ? menuCard(now, now.overlay.menu) : runCard(now);
  const card = plain && withWaitNews(plain, now);
  if (!card || !now.isCutOff) return card;
  const alert = t(
    'The editor’s extensions were restarted, or do not answer. Press F1 and run “Reload Window”, which keeps this game and its score.',
  );
  const { title, score, reports } = card;
  return { title, score, reports, alert, lines: [], buttons: [] };
}

function runCard(now: Shown): Card | undefined {
  const { activity, run, failure } = now;
  if (failure) return failureCard(now, failure);
  if (!run || activity === 'dealing') {
    return {
      title: GAMES[now.gameId].title(),
      lines: [run && t('Starting a new game…')],
      buttons: [],
      bar: 'running',
    };
  }
  if (activity === 'ready') return withCameraNews(readyCard(now, run), now, run);
  if (activity === 'paused') return withCameraNews(pauseCard(now, run), now, run);
  if (activity === 'replaying') return replayCard(now, run);
  if (activity === 'over') return withCameraNews(endCard(now, run), now, run);
  if (!run.interlude) return undefined;
  const { title, text, stars, next } = run.interlude;
  const goOn: Button | undefined = next && {
    label: next.label,
    does: { type: 'act', intent: next.intent },
  };
  const buttons = goOn ? [{ ...goOn, key: 'Enter', primary: true }] : [];
  const kicker = challengeLine(now, run);
  return { title, kicker, stars, isWin: stars !== undefined, lines: [text], buttons };
}

function failureCard({ gameId, game, run }: Shown, failure: Failure): Card {
  const { message, instead, needsOtherImage } = failure;
  const again = { does: { type: 'deal', like: 'last', mode: instead }, primary: true } as const;
  const retry = instead
    ? { ...again, label: t('Play {0}', modeOf(gameId, instead).label()) }
    : { ...again, label: t('Try again'), key: 'R' };
  const pick: Button = { label: t('Pick another image'), does: { type: 'gallery' } };
  const leaveIt: Button = {
    label: t('Let Arcade pick'),
    does: { type: 'deal', like: 'anotherImage' },
  };
  return {
    title: t('Could not start'),
    alert: message,
    lines: [],
    buttons: [
      ...(needsOtherImage
        ? [{ ...pick, primary: true }, leaveIt]
        : [retry, game.imagesOf !== undefined && pick]),
      run !== undefined && { label: t('Back to the last game'), does: { type: 'dismiss' } },
      putAway(),
    ],
  };
}

function readyCard(now: Shown, run: RunView): Card {
  const { gameId, game, camera, hasCamera } = now;
  const [title, byHand] = [GAMES[gameId].title(), camera.status.state === 'live'];
  const { label, help } = playedMode(gameId, run.deal);
  // The full instructions of a game that is made for the hand speak of it.
  const isBrief = help !== undefined || (!hasCamera && game.video === 'behind');
  return {
    title: help ? t('{0}: {1}', title, label()) : title,
    kicker: challengeLine(now, run),
    marks: run.deal.marks,
    lines: [joinSentences(help?.(), game.instructions?.(byHand, isBrief))],
    // With the camera on, the next step is to raise a hand.
    buttons: [!isOn(camera) && { label: t('Play'), does: { type: 'countIn' }, primary: true }],
    menus: [optionsButton(now), otherGamesButton()],
    bar: byHand ? 'filling' : undefined,
  };
}

function pauseCard(now: Shown, run: RunView): Card {
  const { reason, isSteerable } = run;
  // On some layouts these letters are steering keys, which would take the run over.
  const key = (letter: string): string | undefined => (isSteerable ? undefined : letter);
  return {
    title: t('Paused'),
    kicker: challengeLine(now, run),
    lines: [reasonText(reason)],
    buttons: [
      reason !== 'hand' && {
        label: t('Resume'),
        does: { type: 'resume' },
        key: 'Space',
        primary: true,
      },
      putAway(),
      now.game.pace === 'realTime' && { label: t('Quit'), does: { type: 'quit' }, key: key('Q') },
      { label: t('Restart'), does: { type: 'deal', like: 'last' }, key: key('R') },
    ],
    menus: [otherGamesButton()],
  };
}

function reasonText(reason: PauseReason): string {
  return {
    player: t('You paused the game.'),
    focus: t('The game lost the keyboard.'),
    away: t('The game waited while you were away.'),
    hand: t('No hand is playing. Raise one to go on, or steer with the keys.'),
    camera: t('The camera was interrupted.'),
    cutOff: t('The editor was slow to answer.'),
    work: t('The game stopped for your work.'),
  }[reason];
}
