import { decodeText } from '../../common/decoding';

export type HookEvent = 'done' | 'asks';

export interface Signal {
  readonly name: string;
  readonly result: HookEvent | 'signalled';
  /** Empty for a signal to every window. */
  readonly folder: string;
}

/** The last line with text in it. Empty for a file that is not text. */
export function lastLine(bytes: Uint8Array): string {
  const text = decodeText(bytes)?.trimEnd() ?? '';
  const line = text.slice(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
  // Escape begins a terminal's colour codes.
  const isBinary = /\p{Cc}/u.test(line.replaceAll('\u001b', '').replaceAll('\t', ''));
  return isBinary ? '' : line;
}

/** A line such as `Codex | done | /home/me/shop`. Any other is a plain one, shown as it is. */
export function signalIn(line: string): Signal {
  const [, name, result, folder] = /^([^|]*)\|\s*(done|asks)\s*(?:\|(.*))?$/.exec(line) ?? [];
  if (name === undefined) return { name: line, result: 'signalled', folder: '' };
  return { name: name.trim(), result: result as HookEvent, folder: folder?.trim() ?? '' };
}

/** A folder lies in itself. Git Bash writes `C:\shop` as `/c/shop`. */
export function liesIn(inner: string, outer: string): boolean {
  const [a = '', b = ''] = [inner, outer].map((path) =>
    `/${path}/`
      .normalize()
      .toLowerCase()
      .replace(/[\\/]+/g, '/')
      .replace(/^\/(\w):/, '/$1'),
  );
  return a.startsWith(b);
}
