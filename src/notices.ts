import { t } from '@vscode/l10n';
import { env, window } from 'vscode';
import { plainNotice } from './common/text';

/** Resolves to the button that was pressed. A user's text in the message stays text. */
type Notify = (message: string, ...buttons: string[]) => Thenable<string | undefined>;

export const inform: Notify = (message, ...buttons) =>
  window.showInformationMessage(plainNotice(message), ...buttons);
export const warn: Notify = (message, ...buttons) =>
  window.showWarningMessage(plainNotice(message), ...buttons);
export const showError: Notify = (message, ...buttons) =>
  window.showErrorMessage(plainNotice(message), ...buttons);

export function copy(text: string): void {
  env.clipboard.writeText(text).then(() => inform(t('Copied to the clipboard.')));
}
