import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { isEmpty, reset } from './ledger';
import { messageOf } from '../common/text';
import type { ResetCopies } from './resetCopies';
import { nowInSeconds } from './storage';
import type { ScoreStore } from './store';
import { inform, showError } from '../notices';

export async function resetScores(store: ScoreStore, copies: ResetCopies): Promise<void> {
  store.refresh();
  if (isEmpty(store.ledger)) {
    inform(t('There are no scores to reset.'));
    return;
  }
  const detail = t(
    'This clears every table, total, streak and ghost, in all windows and on synced machines. "Arcade: Undo Reset of Scores" brings them back.',
  );
  const question = t('Reset all Arcade scores?');
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, t('Reset'))))
    return;

  store.refresh();
  const { resetAt } = reset(store.ledger, nowInSeconds());
  try {
    await copies.save(store.ledger, resetAt);
  } catch (error) {
    showError(
      t('Nothing was reset, because the copy for undoing it was not saved: {0}', messageOf(error)),
    );
    return;
  }
  store.reset(resetAt);
  offerUndoOfReset('here', store, copies);
}

export function offerUndoOfReset(
  where: 'here' | 'elsewhere',
  store: ScoreStore,
  copies: ResetCopies,
): void {
  const message =
    where === 'here'
      ? t('Scores were reset.')
      : t('Your Arcade scores were reset from another window or machine.');
  inform(message, t('Undo')).then((choice) => choice && void undoResetScores(store, copies));
}

export async function undoResetScores(store: ScoreStore, copies: ResetCopies): Promise<void> {
  store.refresh();
  try {
    const copy = await copies.toUndo(store.ledger);
    if (copy) store.import(copy);
    inform(copy ? t('Your scores are back.') : t('There is no reset to undo.'));
  } catch (error) {
    showError(t('The scores from before the reset could not be read: {0}', messageOf(error)));
  }
}
