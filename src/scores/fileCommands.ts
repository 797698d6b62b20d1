import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { dayOf, formatDay } from '../common/calendar';
import { sameLedger } from './format';
import { isEmpty } from './ledger';
import { fileNameOf, messageOf } from '../common/text';
import { knownPart, readScoreFile, refuseSize, writeScoreFile, type ScoreFile } from './scoreFile';
import type { ScoreStore } from './store';
import { plural } from '../common/language';
import { inform, showError, warn } from '../notices';

export async function exportScores(store: ScoreStore): Promise<void> {
  store.refresh();
  if (isEmpty(store.ledger) && store.keptAside.length === 0) {
    inform(t('There are no scores to export yet.'));
    return;
  }
  const name = `arcade-scores-${formatDay(dayOf(new Date()))}.json`;
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const uri = await vscode.window.showSaveDialog({
    title: t('Export Scores'),
    saveLabel: t('Export'),
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters: { JSON: ['json'] },
  });
  if (!uri) return;
  try {
    const text = writeScoreFile(store.ledger, store.keptAside);
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
    inform(t('Scores exported to {0}.', fileNameOf(uri.path)));
  } catch (error) {
    showError(
      t(
        '{0} could not be written: {1}. Try another folder.',
        fileNameOf(uri.path),
        messageOf(error),
      ),
    );
  }
}

export async function importScores(store: ScoreStore): Promise<void> {
  const picked = await vscode.window.showOpenDialog({
    title: t('Import Scores'),
    openLabel: t('Import'),
    filters: { JSON: ['json'], [t('All files')]: ['*'] },
  });
  const uri = picked?.[0];
  if (!uri) return;
  const name = fileNameOf(uri.path);
  const file = await load(uri);
  if ('refusal' in file) {
    showError(t('Nothing was imported from {0}. {1}', name, file.refusal));
    return;
  }

  const known = knownPart(file.ledger);
  const outcome = store.import(known)
    ? t('Scores imported from {0}.', name)
    : t('{0} adds nothing to your scores.', name);
  const warnings = describeFaults(file.faults);
  if (!sameLedger(known, file.ledger))
    warnings.push(t('It holds games that this version lacks. Update Arcade and import it again.'));
  (warnings.length > 0 ? warn : inform)([outcome, ...warnings].join(' '));
}

async function load(uri: vscode.Uri): Promise<ScoreFile> {
  try {
    const { size } = await vscode.workspace.fs.stat(uri);
    return refuseSize(size) ?? readScoreFile(await vscode.workspace.fs.readFile(uri));
  } catch (error) {
    return { refusal: t('It could not be read: {0}', messageOf(error)) };
  }
}

function describeFaults([first, ...others]: readonly string[]): string[] {
  if (first === undefined) return [];
  return [
    plural(
      t(
        'one: One damaged part was left out: {1}. | other: {0} damaged parts were left out; the first is {1}.',
      ),
      others.length + 1,
      first.slice(0, 80),
    ),
  ];
}
