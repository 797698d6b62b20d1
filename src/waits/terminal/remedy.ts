import { t } from '@vscode/l10n';

/** Stock Windows has no shell integration, whatever the editor's setting says. */
export function integrationRemedy(shell: string): string {
  if (/(^|[\\/])powershell(\.exe)?$/i.test(shell))
    return t(
      'Use PowerShell 7 or Git Bash, or run “Set-ExecutionPolicy -Scope CurrentUser RemoteSigned” and open a new terminal.',
    );
  if (/(^|[\\/])cmd(\.exe)?$/i.test(shell))
    return t('Command Prompt never has it. Use PowerShell 7 or Git Bash.');
  return t('Turn on terminal.integrated.shellIntegration.enabled, or run the command as a task.');
}
