import * as vscode from 'vscode';
import type { Wait, Waits } from './waits';

export function watchDebugger(waits: Waits): vscode.Disposable[] {
  const { debug } = vscode;
  const activatedAt = Date.now();
  const sessions = new Map<string, Wait>();

  function waitFor(session: vscode.DebugSession, beganEarlier = true): Wait {
    if (session.parentSession) return waitFor(session.parentSession, beganEarlier);
    const since = beganEarlier ? activatedAt : Date.now();
    const goBack = (): unknown =>
      vscode.commands.executeCommand('workbench.action.debug.callStackTop');
    const wait = sessions.get(session.id) ?? { name: session.name, since, beganEarlier, goBack };
    sessions.set(session.id, wait);
    return wait;
  }

  // The editor has a stack frame in focus only while a program stands still.
  let stopped: Wait | undefined;
  if (debug.activeStackItem instanceof vscode.DebugStackFrame)
    stopped = waitFor(debug.activeStackItem.session);
  else if (debug.activeDebugSession) waits.begin(waitFor(debug.activeDebugSession));

  return [
    debug.onDidStartDebugSession((session) => waits.begin(waitFor(session, false))),
    debug.onDidChangeActiveStackItem((item) => {
      const before = stopped;
      stopped = item instanceof vscode.DebugStackFrame ? waitFor(item.session) : undefined;
      if (stopped && stopped !== before) waits.end(stopped, { result: 'stopped' });
      if (before && !stopped)
        waits.begin(Object.assign(before, { since: Date.now(), beganEarlier: false }));
    }),
    debug.onDidTerminateDebugSession(({ id }) => {
      const wait = sessions.get(id);
      if (!wait) return;
      sessions.delete(id);
      if (wait === stopped) stopped = undefined;
      wait.goBack = () => vscode.commands.executeCommand('workbench.debug.action.focusRepl');
      waits.end(wait, { result: 'ended' });
    }),
  ];
}
