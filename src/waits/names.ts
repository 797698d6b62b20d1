const NAME_LENGTH = 80;
/** A word of a command line, with whatever is quoted or substituted in it. A quote may be open. */
const WORD = /(?:"(?:\\"|[^"])*"?|'[^']*'?|`[^`]*`?|\$\(.*\)|\\ |[^\s;&|()<>])+/gs;

/** One short line, without a terminal's colour codes or marks that reorder text. */
export function shortened(name: string, most = NAME_LENGTH): string {
  const plain = name
    .slice(0, 10 * most)
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ');
  const characters = Array.from(plain.trim());
  return characters.slice(0, most).join('') + (characters.length > most ? '…' : '');
}

/** The program that a command line runs, with no folder, variable or argument. */
export function programOf(line: string): string {
  const command = line
    .slice(0, 10 * NAME_LENGTH)
    .replace(/^\s*cd\s[^;&'"]*(&&|;)/, '')
    .replace(/(\$[\w:]+)\s*=\s*/g, '$1=');
  const word = command.match(WORD)?.find((one) => !one.includes('=')) ?? '';
  return word.replace(/^.*[\\/](?! )|["'`]/gs, '');
}

export function isPowerShell(shell: string): boolean {
  return /(^|[\\/])(pwsh|powershell)[^\\/]*$/i.test(shell);
}
