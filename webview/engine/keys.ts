import { GAMES } from '../../src/common/catalog';
import type { Action, Command } from '../input/actions';
import { type Choice, isOn, type Overlay, type Snapshot, type Stage } from './events';
import type { Run } from './run';

export const WAY_BACK_LETTER = 'b';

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

/** What an action that the game has not taken means to whatever is on top. */
export function choiceOf(action: Action, now: Snapshot): Choice | undefined {
  const { activity, overlay, run, gameId } = now;
  const key =
    commandOf(action, !overlay && run?.isSteerable === true && activity !== 'failed') ??
    action.type;
  if (overlay?.is === 'gallery') return key === 'cancel' ? DISMISS : undefined;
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
      if (activity === 'over') return DEAL;
      return run?.interlude?.next && { type: 'act', intent: run.interlude.next.intent };
    default:
      return undefined;
  }
}
