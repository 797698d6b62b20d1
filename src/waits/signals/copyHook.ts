import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { joinSentences } from '../../common/text';
import { inform } from '../../notices';
import { hookArguments, hookBlock, plainLine, TOOLS } from './hooks';

/** Asks which tool, and copies what its settings need. False if none was chosen. */
export async function copyHook(path: string): Promise<boolean> {
  const intoHook = t('Copied. Paste it into the hook that your tool runs when it is done.');
  const choices = [
    ...TOOLS.map((tool) => ({
      label: tool.name,
      description: tool.file,
      text: hookBlock(tool, path),
      next: joinSentences(
        t('Copied. Paste it into {0}.', tool.file),
        t('If that file has settings already, merge the two “hooks” parts.'),
        tool.needsTrust ? t('Then trust the hooks with /hooks.') : undefined,
      ),
    })),
    {
      label: t('Another tool: a line for a shell'),
      text: plainLine(path),
      next: intoHook,
    },
    {
      label: t('Another tool: a list of arguments'),
      text: JSON.stringify(hookArguments(' | done', path)),
      next: intoHook,
    },
  ];
  const choice = await vscode.window.showQuickPick(choices, {
    title: t('Which tool should signal Arcade?'),
    placeHolder: t('An agent in the editor’s terminal needs no hook'),
  });
  if (!choice) return false;
  const copy = (): Thenable<void> => vscode.env.clipboard.writeText(choice.text);
  await copy();
  // Only a notification with a button shows all of its text.
  const next = joinSentences(choice.next, t('Arcade will confirm the first signal.'));
  inform(next, t('Copy Again')).then((again) => (again ? copy() : undefined));
  return true;
}
