import type { Rules } from '../../../webview/engine/game';
import { type Log, LoggedState } from '../../../webview/engine/log';

/** The state that a log leads to. */
export function replay<State, Intent>(
  rules: Rules<State, Intent>,
  { start, ticks, events }: Log<State, Intent>,
): State {
  const again = new LoggedState(rules, start);
  for (const [tick, event] of events) {
    while (again.log.ticks < tick) again.tick();
    again.apply(event);
  }
  while (again.log.ticks < ticks) again.tick();
  return again.state;
}
