import * as v from 'valibot';
import { TICK_MS } from './clock';
import type { Rules } from './game';
import { afterEvent, type Log, MOST_EVENTS, MOST_TICKS } from './log';

/** A log is checked in parts of this many ticks, so that frames are drawn meanwhile. */
const PART_TICKS = 400;

export class Playback<State = unknown, Intent = unknown> {
  constructor(
    private readonly rules: Rules<State, Intent>,
    readonly log: Log<State, Intent>,
    public state = log.start,
    public tick = 0,
    private nextEvent = 0,
  ) {}

  get isDone(): boolean {
    return this.tick >= this.log.ticks;
  }

  runTo(tick: number): State {
    const { rules, log } = this;
    for (;;) {
      const event = log.events[this.nextEvent];
      if (event && event[0] <= this.tick) {
        this.state = afterEvent(rules, this.state, event[1]);
        this.nextEvent += 1;
      } else if (this.tick < Math.min(Math.floor(tick), log.ticks)) {
        this.state = rules.advance(this.state, TICK_MS);
        this.tick += 1;
      } else return this.state;
    }
  }

  copy(): Playback<State, Intent> {
    return new Playback(this.rules, this.log, this.state, this.tick, this.nextEvent);
  }
}

export function isSameState<State>(
  { schema }: Pick<Rules<State, never>, 'schema'>,
  a: unknown,
  b: State,
): boolean {
  const [first, second] = [v.safeParse(schema, a), v.safeParse(schema, b)];
  return first.success && JSON.stringify(first.output) === JSON.stringify(second.output);
}

/**
 * A playback that stands at a tick, if its log ends as it should. One that is damaged, or was made
 * by other rules, does not.
 */
export async function checkedPlayback<State, Intent>(
  rules: Rules<State, Intent>,
  log: Log<State, Intent>,
  endsWell: (end: State) => boolean,
  fromTick = 0,
): Promise<Playback<State, Intent> | undefined> {
  if (log.ticks > MOST_TICKS || log.events.length > MOST_EVENTS || !v.is(rules.schema, log.start))
    return undefined;
  const runInParts = async (playback: Playback<State, Intent>, tick: number): Promise<State> => {
    while (playback.tick + PART_TICKS < tick) {
      playback.runTo(playback.tick + PART_TICKS);
      await new Promise((resolve) => setTimeout(resolve));
    }
    return playback.runTo(tick);
  };
  try {
    const playback = new Playback(rules, log);
    await runInParts(playback, fromTick);
    return endsWell(await runInParts(playback.copy(), log.ticks)) ? playback : undefined;
  } catch {
    // The rules take their intents on trust.
    return undefined;
  }
}
