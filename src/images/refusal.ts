import { t } from '@vscode/l10n';

/** Its message is for the player: it names the file, the cause and the next step. */
export class Refusal extends Error {}

export function cutOff(name: string): Refusal {
  return new Refusal(
    t('“{0}” is cut off: the file ends before the image does. Copy or download it again.', name),
  );
}
