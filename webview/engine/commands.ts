import type { Command, Signal } from '../input/signals';
import type { Dealer } from './dealer';

export const LETTERS: Readonly<Record<string, Command>> = { p: 'pause', r: 'restart', q: 'quit' };

/** Gives a signal to the game and, if the game leaves it, to the engine. */
export function route<State, Intent>(dealer: Dealer<State, Intent>, signal: Signal): void {
  const run = dealer.failure || dealer.isDealing ? undefined : dealer.run;
  const steers = signal.type === 'press' && run?.isSteerable;
  const command = 'letter' in signal && !steers ? LETTERS[signal.letter ?? ''] : undefined;
  if (command) obey(dealer, command);
  if (command || run?.hear(signal)) return;
  if (signal.type === 'cancel') dealer.close(false);
  if (signal.type !== 'confirm' || !run || run.justEnded) return;
  const action = run.interlude?.action;
  if (action) run.act(action.intent);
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
