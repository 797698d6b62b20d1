import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** A declaration that can be read as ASCII is not in UTF-16, whatever it says. */
const DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["'](?!utf-16)([\w.:-]+)/i;

/** A byte-order mark overrules `encoding`. Undefined for bytes that are no text in it. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string | undefined {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}

export function decodeSvg(bytes: Uint8Array): string | undefined {
  return decodeText(bytes, DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 200)))?.[1]);
}

const AMPERSAND_OR_LITERAL = /<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?![#\w.:-]+;)/g;

/** Without its declaration, which no longer holds for decoded text, or a web page's bare ampersands. */
export function asXml(svg: string): string {
  return svg
    .replace(/^\s*<\?xml\s[^>]*>/, '')
    .replace(AMPERSAND_OR_LITERAL, (found) => (found === '&' ? '&amp;' : found));
}
