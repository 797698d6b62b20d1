import type { Rules } from '../../../engine/game';
import { play, type Play } from './play';
import {
  beginLevel,
  elapsedMs,
  isCampaign,
  isLastLevel,
  levelOf,
  secondsEarned,
  StateSchema,
  statusOf,
  type State,
} from './state';

export type Intent = Play | { readonly type: 'goOn' };

/** On to the next level after a solved one, or to the same again after the time ran out. */
function goOn(state: State): State {
  const status = statusOf(state);
  if (status === 'timeUp') return beginLevel({ ...state, retried: true });
  if (status !== 'solved' || isLastLevel(state)) return state;
  return beginLevel({ ...state, level: state.level + 1, banked: score(state), retried: false });
}

function outcome(state: State): 'won' | undefined {
  return statusOf(state) === 'solved' && isLastLevel(state) ? 'won' : undefined;
}

/** A campaign's seconds left over, or the milliseconds that a single picture took once it is solved. */
function score(state: State): number {
  if (isCampaign(state)) return state.banked + secondsEarned(state);
  return outcome(state) ? Math.max(1, Math.round(elapsedMs(state))) : 0;
}

export const rules: Rules<State, Intent> = {
  schema: StateSchema,
  act(state, intent) {
    if (intent.type === 'goOn') return goOn(state);
    return statusOf(state) === 'solving' ? play(state, intent) : state;
  },
  advance(state, passedMs) {
    const status = statusOf(state);
    if (status === 'solved' || status === 'timeUp') return state;
    const latest = status === 'preview' ? 0 : (levelOf(state).limitMs ?? Infinity);
    return { ...state, clockMs: Math.min(latest, state.clockMs + passedMs) };
  },
  release: (state) => ({ ...state, grip: undefined }),
  outcome,
  score,
};
