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
