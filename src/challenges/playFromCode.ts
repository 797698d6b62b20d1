import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { parseGameCode } from '../common/gameCode';
import type { Play } from '../panels/deals';
import { describeDeal } from './descriptions';

/** Deals a good code at once. Any other opens in an input box, which says what is wrong with it. */
export function playFromCode(argument: unknown, play: Play): void {
  const code = typeof argument === 'string' ? argument : '';
  const parsed = parseGameCode(code);
  if ('game' in parsed) play(parsed.game, parsed.deal);
  else askForCode(code, play);
}

// `showInputBox` would either scold a half-typed code or accept it.
function askForCode(draft: string, play: Play): void {
  const box = vscode.window.createInputBox();
  box.title = t('Play from Code');
  box.prompt = t('Type a game code, or paste a whole result line.');
  box.placeholder = 'XXXX-XXXX-XX';
  // The code is usually in another window.
  box.ignoreFocusOut = true;
  box.value = draft;
  box.validationMessage = verdict(draft, 'finished');
  box.onDidChangeValue((text) => (box.validationMessage = verdict(text, 'typing')));
  box.onDidAccept(() => {
    const parsed = parseGameCode(box.value);
    if ('fault' in parsed) {
      box.validationMessage = verdict(box.value, 'finished');
      return;
    }
    box.hide();
    play(parsed.game, parsed.deal);
  });
  box.onDidHide(() => box.dispose());
  box.show();
}

function verdict(
  text: string,
  moment: 'typing' | 'finished',
): vscode.InputBoxValidationMessage | undefined {
  if (text.trim() === '') return undefined;
  const { Info, Error } = vscode.InputBoxValidationSeverity;
  const parsed = parseGameCode(text);
  if ('game' in parsed) return { message: describeDeal(parsed), severity: Info };
  if (parsed.fault === 'tooShort' && moment === 'typing') return undefined;
  return { message: parsed.message, severity: Error };
}
