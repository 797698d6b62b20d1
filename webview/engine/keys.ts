import { GAMES, optionsOf } from '../../src/common/catalog';
import type { Action, Command } from '../input/actions';
import { sequelOf } from './challenge';
import { type Choice, isOn, type Menu, type Overlay, type Snapshot, type Stage } from './events';
import type { Run } from './run';

export const WAY_BACK_LETTER = 'b';
export const ENLARGE_LETTER = 'm';
export const MENU_LETTERS: Readonly<Record<Menu, string>> = { options: 'o', games: 'g' };

const LETTERS: Readonly<Record<string, Command | 'goBack'>> = {
  p: 'pause',
  r: 'restart',
  q: 'quit',
  [WAY_BACK_LETTER]: 'goBack',
};
const [RESUME, PAUSE, DISMISS] = [
  { type: 'resume' },
  { type: 'pause' },
  { type: 'dismiss' },
] as const;
const [PUT_AWAY, DEAL] = [{ type: 'putAway' }, { type: 'deal', like: 'last' }] as const;

const USE_CAMERA = { type: 'camera', terms: { byPlayer: true } } as const;

/** The next step is to turn the camera on: after its error has stopped play, or to go on by hand. */
export function awaitsCamera({ run, camera, hasCamera }: Snapshot): boolean {
  if (!run || !hasCamera || isOn(camera)) return false;
  const hasFailed = camera.status.state === 'error';
  if (run.phase === 'ready') return hasFailed;
  return run.phase === 'paused' && (run.byHand || (hasFailed && run.reason === 'camera'));
}

/** A game with no ready card has its options among its tools, until play has begun. */
export function isOpenToChoice({ gameId, run }: Snapshot): boolean {
  if (run?.phase === 'ready' || run?.phase === 'over') return true;
  return GAMES[gameId].isTurnBased === true && run?.hasWork === false;
}

function offers(now: Snapshot, menu: Menu): boolean {
  const { gameId, activity, run, overlay, ghost } = now;
  if (!run || overlay || activity === 'dealing' || activity === 'failed') return false;
  if (menu === 'games') return activity === 'ready' || activity === 'paused' || activity === 'over';
  const hasOptions = optionsOf(gameId, run.deal.mode).length > 0 || ghost !== undefined;
  return hasOptions && activity !== 'replaying' && isOpenToChoice(now);
}

/** Tells one card from the next. Undefined while there is none to act on. */
export function cardName(
  onTop: Overlay | Stage | undefined,
  run: Run | undefined,
): string | undefined {
  if (onTop || !run) return onTop?.is;
  if (run.phase === 'paused') return `paused ${run.id}`;
  if (run.phase === 'ready' || run.phase === 'over') return run.phase;
  return run.ended ? 'interlude' : undefined;
}

/** What an action asks of the page rather than of the game. A letter yields to steering. */
export function commandOf(action: Action, canSteer: boolean): Command | 'goBack' | undefined {
  const { type } = action;
  if (type === 'pause' || type === 'restart' || type === 'quit') return type;
  return type === 'letter' || (type === 'press' && !canSteer)
    ? LETTERS[action.letter ?? '']
    : undefined;
}

/** A game that was paused only for its options goes on. */
export function closing(menu: Menu): Choice {
  return menu === 'options' ? RESUME : DISMISS;
}

/** What an action that the game has not taken means to whatever is on top. */
export function choiceOf(action: Action, now: Snapshot): Choice | undefined {
  const { activity, overlay, run, gameId } = now;
  const key =
    commandOf(action, !overlay && run?.isSteerable === true && activity !== 'failed') ??
    action.type;
  if (overlay?.is === 'gallery') return key === 'cancel' ? DISMISS : undefined;
  if (overlay?.is === 'menu') {
    if (key === 'goBack') return { type: key };
    const isClickBeside = key === 'grab' && action.input === 'mouse';
    return key === 'cancel' || key === 'pause' || isClickBeside ? closing(overlay.menu) : undefined;
  }
  const letter = action.type === 'letter' ? action.letter : undefined;
  if (letter === ENLARGE_LETTER && !overlay)
    return { type: 'send', message: { type: 'enlarge', isOn: now.room !== 'enlarged' } };
  for (const menu of ['options', 'games'] as const)
    if (letter === MENU_LETTERS[menu] && offers(now, menu)) return { type: 'menu', menu };
  if (activity === 'replaying' && ['cancel', 'confirm', 'pause', 'grab'].includes(key))
    return DISMISS;
  if (key === 'cancel') return PUT_AWAY;
  if (overlay) {
    if (action.type === 'confirm' && !action.bySpace)
      return { ...PUT_AWAY, backTo: overlay.waits[0]?.id };
    if (key === 'pause') return RESUME;
    // Only an end card stays in view beside the news.
    if (activity !== 'over') return key === 'restart' || key === 'quit' ? DISMISS : undefined;
    if (key !== 'restart' && key !== 'quit') return undefined;
  }
  if (activity === 'dealing') return undefined;
  if ((key === 'confirm' || action.bySpace) && awaitsCamera(now)) return USE_CAMERA;
  const isInPlay = activity === 'playing' || activity === 'resuming';
  const isRealTime = !GAMES[gameId].isTurnBased;
  switch (key) {
    case 'pause':
      return isInPlay ? PAUSE : activity === 'failed' ? undefined : RESUME;
    case 'restart':
      return isInPlay && isRealTime ? PAUSE : DEAL;
    case 'quit':
      return isRealTime && isInPlay
        ? PAUSE
        : isRealTime && activity === 'paused'
          ? { type: 'quit' }
          : PUT_AWAY;
    case 'goBack':
      return isInPlay && isRealTime ? (now.wayBackMs > 0 ? PAUSE : undefined) : { type: key };
    case 'confirm':
      if (activity === 'ready' || activity === 'paused') return RESUME;
      if (activity === 'over') return sequelOf(now)?.choice ?? DEAL;
      return run?.interlude?.next && { type: 'act', intent: run.interlude.next.intent };
    default:
      return undefined;
  }
}
