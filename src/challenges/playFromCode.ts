import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { CodedDeal } from '../common/gameCode';
import { parseResultLine } from '../common/resultLine';
import { describeDeal } from './descriptions';

type Play = (coded: CodedDeal) => void;

/** A longer text on the clipboard is no result that someone has passed on. */
const LONGEST_OFFER = 1000;

/** Deals a good code at once. Any other opens in an input box, which says what is wrong with it. */
export function playFromCode(argument: unknown, play: Play): void {
  const code = typeof argument === 'string' ? argument : '';
  const parsed = parseResultLine(code);
  if ('game' in parsed) play(parsed);
  else askForCode(code, play);
}

// `showInputBox` would either scold a half-typed code or accept it.
function askForCode(draft: string, play: Play): void {
  const box = vscode.window.createInputBox();
  box.title = t('Play from Code');
  box.prompt = t('Type a game code, or paste the line of a run or of a day.');
  box.placeholder = 'XXXX-XXXX-XX';
  // The code is usually in another window.
  box.ignoreFocusOut = true;
  box.value = draft;
  box.validationMessage = verdict(draft, 'finished');
  box.onDidChangeValue((text) => (box.validationMessage = verdict(text, 'typing')));
  box.onDidAccept(() => {
    const parsed = parseResultLine(box.value);
    if ('fault' in parsed) {
      box.validationMessage = verdict(box.value, 'finished');
      return;
    }
    box.hide();
    play(parsed);
  });
  box.onDidHide(() => box.dispose());
  box.show();
  // A browser may ask before it gives the clipboard, or refuse, so the box does not wait for it.
  if (draft === '')
    vscode.env.clipboard.readText().then(
      (text) => offer(box, text),
      () => undefined,
    );
}

function offer(box: vscode.InputBox, text: string): void {
  if (box.value !== '' || text.length > LONGEST_OFFER || 'fault' in parseResultLine(text)) return;
  box.value = text.trim().replace(/\s+/g, ' ');
  box.valueSelection = [0, box.value.length];
  box.validationMessage = verdict(box.value, 'finished');
}

function verdict(
  text: string,
  moment: 'typing' | 'finished',
): vscode.InputBoxValidationMessage | undefined {
  if (text.trim() === '') return undefined;
  const { Info, Error } = vscode.InputBoxValidationSeverity;
  const parsed = parseResultLine(text);
  if ('game' in parsed) return { message: describeDeal(parsed), severity: Info };
  if (parsed.fault === 'tooShort' && moment === 'typing') return undefined;
  return { message: parsed.message, severity: Error };
}
