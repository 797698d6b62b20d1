import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { RunRecord } from './record';
import type { Shelf } from './shelf';
import { describeRun } from './shelved';
import { MOST_SHELVED } from './shelfRules';
import { inform, warn } from '../notices';

const TOLD_KEY = 'shelf.unreadable';

export function registerShelfCommands(
  shelf: Shelf,
  refresh: () => Promise<void>,
): vscode.Disposable[] {
  async function undo(id?: string): Promise<void> {
    await refresh();
    const record = shelf.all().find((one) => one.left === 'discarded' && one.id === (id ?? one.id));
    if (record) shelf.mark(record, undefined);
    else inform(t('There is no discarded game to bring back.'));
  }

  async function discard(listed?: { plays?: { run?: string } }): Promise<void> {
    await refresh();
    const record = listed?.plays?.run === undefined ? undefined : shelf.find(listed.plays.run);
    if (!record || record.left) return;
    shelf.mark(record, 'discarded');
    inform(t('Discarded: {0}.', describeRun(record)), t('Undo')).then((choice) =>
      choice ? undo(record.id) : undefined,
    );
  }

  return [
    vscode.commands.registerCommand('arcade.discardRun', discard),
    vscode.commands.registerCommand('arcade.undoDiscard', () => undo()),
  ];
}

export function tellCrowdedOut(record: RunRecord): void {
  inform(
    t(
      'The shelf holds {0} games, so the one with the least work has left it: {1}.',
      MOST_SHELVED,
      describeRun(record),
    ),
  );
}

export function tellUnreadable(state: vscode.Memento, { path }: vscode.Uri): void {
  const told = state.get<string[]>(TOLD_KEY, []);
  if (told.includes(path)) return;
  void state.update(TOLD_KEY, [...told, path]);
  warn(
    t(
      'A saved game is damaged, or comes from a newer version of Arcade. Update Arcade to go on with it. Its file is left as it is: {0}',
      path,
    ),
  );
}
