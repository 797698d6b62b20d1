import { decodeText } from '../common/decoding';

/** The last line with text in it. Empty for a file that is not text. */
export function lastLine(bytes: Uint8Array): string {
  const text = decodeText(bytes)?.trimEnd() ?? '';
  const line = text.slice(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
  // Escape begins a terminal's colour codes.
  const isBinary = /\p{Cc}/u.test(line.replaceAll('\u001b', '').replaceAll('\t', ''));
  return isBinary ? '' : line;
}

export function hookLine(path: string): string {
  if (/^\/[a-z]:\//i.test(path)) return `echo Done > "${path.slice(1)}"`;
  return `echo Done > '${path.replaceAll("'", "'\\''")}'`;
}
