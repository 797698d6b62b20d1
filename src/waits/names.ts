const NAME_LENGTH = 80;
/** A word with its quoted parts, an operator, or a quote that is left open. */
const TOKEN = /(?:"[^"]*"|'[^']*'|\\ |[^\s;&|()<>"'])+|[;&|]+|\S/g;
/** From a substitution or an escape on, only a shell can tell where a word ends. */
const UNCLEAR = /\S*(?:[$=][({]|`|\\["';&|]|<<).*/s;
/** Commands that only prepare for the next one, and PowerShell's assignments. */
const PREPARING = /^(cd|pushd|clear|source|\.|export|set|unset|\$.*)$/s;

/** One short line, without a terminal's colour codes or marks that reorder text. */
export function shortened(name: string, most = NAME_LENGTH): string {
  const plain = name
    .slice(0, 10 * most)
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ');
  const characters = Array.from(plain.trim());
  return characters.slice(0, most).join('') + (characters.length > most ? '…' : '');
}

/** The program that a command line runs, with no folder, variable or argument. Empty in doubt. */
export function programOf(line: string): string {
  const clear = line.slice(0, 10 * NAME_LENGTH).replace(UNCLEAR, '');
  let isPreparing = false;
  for (const token of clear.match(TOKEN) ?? []) {
    if (/^["'<>]$/.test(token)) break;
    if (/^[;&|]/.test(token)) isPreparing = false;
    else if (isPreparing || PREPARING.test(token)) isPreparing = true;
    else if (!/^(\w+\+?=|\()/.test(token)) return token.replace(/^.*[\\/](?! )|["']/gs, '');
  }
  return '';
}

export function isPowerShell(shell: string): boolean {
  return /(^|[\\/])(pwsh|powershell)[^\\/]*$/i.test(shell);
}
