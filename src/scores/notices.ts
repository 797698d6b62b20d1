import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { fileNameOf, messageOf, plainNotice } from '../common/text';

export function nameOf(uri: vscode.Uri): string {
  return plainNotice(fileNameOf(uri.path));
}

export function causeOf(error: unknown): string {
  return plainNotice(messageOf(error));
}

/** Speaks only the first time: a full disk fails every write of every game. */
export function storageFailureNotice(): (error: unknown) => void {
  let told = false;
  return (error) => {
    if (told) return;
    told = true;
    const exportScores = t('Export Scores…');
    const message = t(
      'Arcade could not use its storage: {0}. Export your scores to keep them safe.',
      causeOf(error),
    );
    void vscode.window.showWarningMessage(message, exportScores).then((choice) => {
      if (choice) void vscode.commands.executeCommand('arcade.exportScores');
    });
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
  if (!(await vscode.window.showWarningMessage(message, t('Show Data')))) return;
  const content = JSON.stringify(keptAside().at(-1), undefined, 2);
  const document = await vscode.workspace.openTextDocument({ language: 'json', content });
  await vscode.window.showTextDocument(document);
}
