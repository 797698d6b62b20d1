import { TICK_MS } from './clock';
import type { Rules } from './game';

/** Over five minutes of a moving hand. A full log begins again at the state that it has reached. */
export const MOST_EVENTS = 10_000;

/** All that has changed a state since `start`. */
export interface Log<State, Intent> {
  readonly start: State;
  ticks: number;
  /** Each with the ticks that came before it. Null lets go of whatever was held. */
  readonly events: [number, Intent | null][];
}

/** A state that changes only by a tick or by an event, and the log of both. */
export class LoggedState<State, Intent> {
  constructor(
    private readonly rules: Rules<State, Intent>,
    public state: State,
    public log: Log<State, Intent> = { start: state, ticks: 0, events: [] },
  ) {}

  tick(): void {
    this.log.ticks += 1;
    this.state = this.rules.advance(this.state, TICK_MS);
  }

  apply(event: Intent | null): void {
    const { rules, state } = this;
    if (this.log.events.length >= MOST_EVENTS) this.log = { start: state, ticks: 0, events: [] };
    this.log.events.push([this.log.ticks, event]);
    this.state = event === null ? (rules.release?.(state) ?? state) : rules.act(state, event);
  }
}
