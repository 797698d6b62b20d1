import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { messageOf } from '../common/text';
import { warn } from '../notices';

/** Speaks only the first time: a full disk fails every write of every game. */
export function storageFailureNotice(): (error: unknown) => void {
  let told = false;
  return (error) => {
    if (told) return;
    told = true;
    const message = t(
      'Arcade could not use its storage: {0}. Export your scores to keep them safe.',
      messageOf(error),
    );
    warn(message, t('Export Scores…')).then(
      (choice) => choice && void vscode.commands.executeCommand('arcade.exportScores'),
    );
  };
}

export async function tellKeptAside(
  reason: 'damaged' | 'newer',
  keptAside: () => readonly unknown[],
): Promise<void> {
  const message =
    reason === 'newer'
      ? t('Some scores come from a newer version of Arcade. They are kept aside; update Arcade.')
      : t(
          'Some stored scores were damaged. Arcade took what it could and kept the original aside.',
        );
  if (!(await warn(message, t('Show Data')))) return;
  const content = JSON.stringify(keptAside().at(-1), undefined, 2);
  const document = await vscode.workspace.openTextDocument({ language: 'json', content });
  await vscode.window.showTextDocument(document);
}
