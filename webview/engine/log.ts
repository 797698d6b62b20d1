import { TICK_MS } from './clock';
import type { Rules } from './game';

/** Eleven minutes of a moving hand. A full log begins again at the state that it has reached. */
export const MOST_EVENTS = 20_000;
export const MOST_TICKS = (30 * 60_000) / TICK_MS;

/** All that has changed a state since `start`. */
export interface Log<State = unknown, Intent = unknown> {
  readonly start: State;
  readonly skipped?: number;
  ticks: number;
  /** Each with the ticks that came before it. Null lets go of whatever was held. */
  readonly events: [number, Intent | null][];
}

export function afterEvent<State, Intent>(
  rules: Rules<State, Intent>,
  state: State,
  event: Intent | null,
): State {
  return event === null ? (rules.release?.(state) ?? state) : rules.act(state, event);
}

/** A state that changes only by a tick or by an event, and the log of both. */
export class LoggedState<State = unknown, Intent = unknown> {
  constructor(
    private readonly rules: Rules<State, Intent>,
    public state: State,
    public log: Log<State, Intent> = { start: state, ticks: 0, events: [] },
  ) {}

  tick(): void {
    if (this.log.ticks >= MOST_TICKS) this.beginAgain();
    this.log.ticks += 1;
    this.state = this.rules.advance(this.state, TICK_MS);
  }

  apply(event: Intent | null): void {
    if (this.log.events.length >= MOST_EVENTS) this.beginAgain();
    this.log.events.push([this.log.ticks, event]);
    this.state = afterEvent(this.rules, this.state, event);
  }

  private beginAgain(): void {
    const { skipped = 0, ticks } = this.log;
    this.log = { start: this.state, skipped: skipped + ticks, ticks: 0, events: [] };
  }
}
