import type { Command, Signal } from '../input/signals';
import type { Sitting } from './dealer';

const LETTERS: Readonly<Record<string, Command>> = { p: 'pause', r: 'restart', q: 'askToQuit' };

/** Gives a signal to the game and, if the game leaves it, to the shell. */
export function route<State, Intent>(sitting: Sitting<State, Intent>, signal: Signal): void {
  const run = sitting.current?.run;
  if (!sitting.failure && run?.hear(signal)) return;
  const command = signal.type === 'letter' ? LETTERS[signal.letter] : undefined;
  if (command) obey(sitting, command);
  if (signal.type !== 'confirm' || !run || run.justEnded || sitting.failure) return;
  const action = run.interlude?.action;
  if (action) run.act(action.intent);
  else if (run.step === 'ready') run.start();
  else if (run.step === 'paused') run.resume();
  else if (run.step === 'over') void sitting.dealAgain();
}

export function obey<State, Intent>(sitting: Sitting<State, Intent>, command: Command): void {
  const run = sitting.current?.run;
  /** In mid-run the first press only pauses. */
  const confirmed = (reason: 'restart' | 'quit'): boolean => {
    if (!run?.underWay || (run.step === 'paused' && run.reason === reason)) return true;
    run.pause(reason);
    return false;
  };
  switch (command) {
    case 'pause':
      if (sitting.failure) break;
      if (run?.step === 'ready') run.start();
      else if (run?.step === 'paused') run.resume();
      else run?.pause('player');
      break;
    case 'restart':
      if (sitting.failure !== undefined || confirmed('restart')) void sitting.dealAgain();
      break;
    case 'askToQuit':
      if (run?.justEnded) break;
      if (confirmed('quit')) sitting.quit();
      break;
    case 'quit':
      sitting.quit();
  }
}
