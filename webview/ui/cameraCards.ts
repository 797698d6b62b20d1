import { t } from '@vscode/l10n';
import { joinSentences } from '../../src/common/text';
import { type Advice, adviceText } from '../hand/advice';
import type { Choice } from '../engine/events';
import type { Terms } from '../hand/session';
import type { Button, Card } from './card';
import { awaitsCamera } from '../engine/keys';
import type { RunView } from '../engine/run';
import type { Shown } from './view';
import { whereHandsPlay } from '../../src/common/camera';

export function cardOffersCamera({ game, camera, run }: Shown): boolean {
  if (!run || camera.status.state !== 'off') return false;
  return run.phase === 'ready' ? game.video === 'behind' : run.phase === 'paused' && run.byHand;
}

export function troubleLabel(advice: Advice): string | undefined {
  const labels: Partial<Record<Advice, string>> = {
    black: t('black'),
    dark: t('too dark'),
    far: t('too far'),
    near: t('too close'),
    outOfReach: t('out of reach'),
    resting: t('hand at rest'),
  };
  return labels[advice];
}

export function startCamera(terms: Partial<Terms> = {}): Choice {
  return { type: 'camera', terms: { ...terms, byPlayer: true } };
}

/** The next camera in turn, so that pressing again leads through them all. */
function otherCamera({ camera: { status } }: Shown): Button | false {
  if (status.state !== 'live' && status.state !== 'error') return false;
  const { devices = [], device: current = '' } = status;
  const device = devices[(devices.indexOf(current) + 1) % devices.length];
  if (device === undefined || device === current) return false;
  return { label: t('Switch to “{0}”', device), does: startCamera({ device }) };
}

export function withCameraNews(card: Card, now: Shown, run: RunView): Card {
  const { camera } = now;
  const { status } = camera;
  if (!now.hasCamera) {
    const line = cardOffersCamera(now) && whereHandsPlay();
    return { ...card, lines: [...card.lines, line] };
  }
  const useKeys: Button = { label: t('Play with the keyboard'), does: { type: 'useKeys' } };

  if (status.state === 'error') {
    if (!awaitsCamera(now)) return { ...card, alert: status.message };
    const usePage = { label: t('Use the camera page'), does: startCamera({ source: 'browser' }) };
    return {
      title: t('The camera is off'),
      alert: status.message,
      lines: [run.underWay && t('The game is paused, and nothing is lost.')],
      buttons: [
        { label: t('Try again'), does: startCamera(), key: 'Enter', primary: true },
        otherCamera(now),
        status.offerPage === true && usePage,
        useKeys,
        { label: t('Set up the camera'), does: { type: 'send', message: { type: 'setUpCamera' } } },
      ],
    };
  }
  if (status.state === 'starting') {
    const lines = run.phase === 'over' ? card.lines : [];
    return { ...card, lines: [...lines, status.message], bar: 'running' };
  }
  if (status.state === 'live') {
    const back = run.phase === 'paused' && run.reason === 'camera' && t('It is back on.');
    if (run.phase === 'over') return card;
    const blind =
      camera.advice === 'black' || camera.advice === 'dark' || camera.advice === 'noHand';
    // In any other pause the hand may rest, and a warning would move the buttons that it aims at.
    const awaitsHand = run.phase !== 'paused' || run.reason === 'hand' || run.reason === 'camera';
    const rests = camera.advice === 'resting' || camera.advice === 'outOfReach';
    const advice = rests && !awaitsHand ? undefined : camera.advice;
    const trouble = advice && troubleLabel(advice) ? advice : undefined;
    const other = blind && (run.phase === 'ready' || trouble !== undefined) && otherCamera(now);
    return {
      ...card,
      lines: [...card.lines, back, status.note],
      warning: trouble && adviceText(trouble),
      buttons: card.buttons.toSpliced(1, 0, other),
    };
  }
  const told = { ...card, lines: [...card.lines, status.note] };
  if (!cardOffersCamera(now)) return told;
  const useCamera = { label: t('Use camera'), does: startCamera(), primary: true };
  if (run.phase === 'ready') return { ...told, buttons: [useCamera] };
  const asking = run.reason === 'hand' || run.reason === 'camera' || run.reason === 'player';
  return {
    ...card,
    lines: [
      ...(asking ? [] : card.lines),
      joinSentences(status.note ?? t('The camera is off.'), t('Turn it on, and raise a hand.')),
    ],
    buttons: [
      { ...useCamera, key: 'Space' },
      useKeys,
      ...card.buttons.filter((one) => one && !one.primary),
    ],
  };
}
