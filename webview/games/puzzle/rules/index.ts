import type { Rules } from '../../../engine/game';
import { play, type Play } from './play';
import { sprintPoints } from './rating';
import {
  beginLevel,
  elapsedMs,
  isCampaign,
  isLastLevel,
  type Level,
  levelOf,
  secondsEarned,
  StateSchema,
  statusOf,
  type State,
} from './state';

export type Intent =
  | Play
  | { readonly type: 'goOn' }
  | { readonly type: 'fill'; readonly levels: readonly Level[] }
  | { readonly type: 'skip'; readonly level: number; readonly to: Level };

function goOn(state: State): State {
  const status = statusOf(state);
  if (status === 'timeUp') return beginLevel({ ...state, retried: true });
  if (status !== 'solved' || isLastLevel(state)) return state;
  return beginLevel({ ...state, level: state.level + 1, banked: score(state), retried: false });
}

/** After a first move it is another try, or a level that goes badly could be had afresh for nothing. */
function skip(state: State, level: number, to: Level): State {
  if (level !== state.level || statusOf(state) !== 'solving') return state;
  const retried = state.retried || state.done.length + state.undone.length > 0;
  return beginLevel({ ...state, levels: state.levels.with(level, to), retried });
}

function fill(state: State, picked: readonly Level[]): State {
  const levels = state.levels.map((level, at) => (at > state.level && picked[at]) || level);
  return { ...state, levels };
}

function outcome(state: State): 'won' | undefined {
  return statusOf(state) === 'solved' && isLastLevel(state) ? 'won' : undefined;
}

/** A campaign's seconds left over, or once a single picture is solved its points or its milliseconds. */
function score(state: State): number {
  if (isCampaign(state)) return state.banked + secondsEarned(state);
  if (!outcome(state)) return 0;
  return levelOf(state).sprint ? sprintPoints(state) : Math.max(1, Math.round(elapsedMs(state)));
}

export const rules: Rules<State, Intent> = {
  schema: StateSchema,
  act(state, intent) {
    if (intent.type === 'goOn') return goOn(state);
    if (intent.type === 'fill') return fill(state, intent.levels);
    if (intent.type === 'skip') return skip(state, intent.level, intent.to);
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
