import type { Command, Action } from '../input/actions';
import type { Dealer } from './dealer';

export const LETTERS: Readonly<Record<string, Command>> = { p: 'pause', r: 'restart', q: 'quit' };

/** Gives an action to the game and, if the game leaves it, to the engine. */
export function route<State, Intent>(dealer: Dealer<State, Intent>, action: Action): void {
  const run = dealer.failure || dealer.isDealing ? undefined : dealer.run;
  const steers = action.type === 'press' && run?.isSteerable;
  const command = 'letter' in action && !steers ? LETTERS[action.letter ?? ''] : undefined;
  if (command) obey(dealer, command);
  if (command || run?.hear(action)) return;
  if (action.type === 'cancel') dealer.close(false);
  if (action.type !== 'confirm' || !run || run.justEnded) return;
  const next = run.interlude?.action;
  if (next) run.act(next.intent);
  else if (run.phase === 'ready') run.startByKey();
  else if (run.phase === 'paused') run.resume();
  else if (run.phase === 'over') void dealer.dealAgain(false);
}

export function obey<State, Intent>(dealer: Dealer<State, Intent>, command: Command): void {
  const { run, failure, isDealing } = dealer;
  if (isDealing || (command === 'quit' && run?.justEnded)) return;
  const asked = run?.phase === 'paused' ? run.reason : undefined;
  if (failure) {
    if (command === 'restart') void dealer.dealAgain(false);
    else if (command === 'quit') dealer.close(false);
  } else if (command === 'pause') {
    if (run?.phase === 'ready') run.startByKey();
    else if (asked) run?.resume();
    else run?.pause('player');
  } else if (command === 'restart' && asked === 'newDeal') dealer.takeOffer();
  // In mid-run the first press only pauses.
  else if (run?.underWay && asked !== command) run.pause(command);
  else if (command === 'restart') void dealer.dealAgain(true);
  else dealer.close(true);
}
