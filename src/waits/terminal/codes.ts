/* eslint-disable no-control-regex -- control codes are what this file reads */
import { shortened } from '../names';

export type Mode = 'bracketedPaste' | 'otherScreen' | 'cursorKeys';

export type Code =
  | { readonly is: 'mode'; readonly mode: Mode; readonly isOn: boolean }
  | { readonly is: 'status'; readonly state: string; readonly part: string; readonly app: string }
  | { readonly is: 'progress'; readonly state: 'busy' | 'done' | 'failed' }
  /** The bell, or a notification. */
  | { readonly is: 'call'; readonly message?: string }
  /** It clears the screen, or draws a whole frame at once. */
  | { readonly is: 'clear' | 'frame' };

/** The longest code that the Program Status Protocol allows. */
export const MOST_CODE_LENGTH = 4096;
const MESSAGE_LENGTH = 160;
const ESC = '\x1b';
const MODES: Readonly<Record<string, Mode>> = {
  2004: 'bracketedPaste',
  1049: 'otherScreen',
  1: 'cursorKeys',
};
const PROGRESS = ['done', 'busy', 'failed'] as const;
const SYNCHRONIZED_OUTPUT = '2026';
/** The bell, an OSC code, which any other escape also ends, a mode, or a clearing of the screen. */
const CODE = /\x07|\x1b(?:\]([^\x07\x1b]*)(?:\x07|\x1b\\)?|\[\?([\d;]+)([hl])|\[[23]J|c)/g;
const UNFINISHED = /\x1b(?:\][^\x07\x1b]*\x1b?|\[[?\d;]{0,32})?$/g;
/** The shell's mark of a command's end. Its prompt follows. */
const COMMAND_END = /\x1b\][16]33;D/;
const BINARY = /[\x01-\x06\ufffd]/;

/** Finds the control codes in one command's output. It keeps only a code that is not yet whole. */
export class CodeScanner {
  private unfinished = '';
  private hasEnded = false;

  /** What is `drawn` is the rest: a title or a bell changes nothing on the screen. */
  scan(chunk: string): { codes: Code[]; drawn: string } {
    const codes: Code[] = [];
    if (this.hasEnded) return { codes, drawn: '' };
    const text = this.wholeCodesOf(this.unfinished + chunk);
    const drawn = text.replace(CODE, (code, osc?: string, modes?: string, set?: string) => {
      if (code === '\x07') codes.push({ is: 'call' });
      else if (osc !== undefined) codes.push(...readOsc(osc));
      else {
        codes.push(...(modes ? readModes(modes, set === 'h') : [{ is: 'clear' } as const]));
        return code;
      }
      return '';
    });
    // Any file that is not text has a bell in every few hundred bytes.
    const isNoise = codes.length > 0 && BINARY.test(drawn);
    return { codes: isNoise ? codes.filter(({ is }) => is !== 'call') : codes, drawn };
  }

  private wholeCodesOf(text: string): string {
    const end = text.search(COMMAND_END);
    this.hasEnded = end >= 0;
    UNFINISHED.lastIndex = Math.max(0, text.lastIndexOf(ESC, text.length - 2));
    const rest = UNFINISHED.exec(text)?.[0] ?? '';
    // One that is too long goes on as a code that means nothing, so that its end is no bell.
    const stump = `${ESC}]-${rest.endsWith(ESC) ? ESC : ''}`;
    this.unfinished = rest.length > MOST_CODE_LENGTH + 3 ? stump : rest;
    return text.slice(0, this.hasEnded ? end : text.length - rest.length);
  }
}

function readModes(numbers: string, isOn: boolean): Code[] {
  return numbers.split(';').flatMap((number): Code | [] => {
    if (number === SYNCHRONIZED_OUTPUT) return { is: 'frame' };
    const mode = MODES[number];
    return mode ? { is: 'mode', mode, isOn } : [];
  });
}

function readOsc(body: string): Code[] {
  if (body.length > MOST_CODE_LENGTH) return [];
  const [number, first = '', ...rest] = body.split(';');
  const valueOf = (key: string): string =>
    shortened(new RegExp(`(?:^|:)${key}=([^:]*)`).exec(first)?.[1] ?? '');
  const call = (text: string): Code[] => [
    { is: 'call', message: shortened(text, MESSAGE_LENGTH) || undefined },
  ];
  switch (number) {
    case '7501':
      return [{ is: 'status', state: valueOf('state'), part: valueOf('id'), app: valueOf('app') }];
    case '9':
      if (first === '4')
        return [{ is: 'progress', state: PROGRESS[Number(rest[0] ?? 0)] ?? 'busy' }];
      // Other numbers are commands, such as one that tells the folder.
      return /^\d+$/.test(first) ? [] : call([first, ...rest].join(';'));
    case '777':
      return first === 'notify' ? call(rest.slice(1).join(';') || (rest[0] ?? '')) : [];
    case '99':
      if (!['', 'title', 'body'].includes(valueOf('p'))) return [];
      // Text in base64 is left out.
      return call(valueOf('e') === '1' ? '' : rest.join(';'));
    default:
      return [];
  }
}
