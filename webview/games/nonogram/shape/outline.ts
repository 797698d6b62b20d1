// A coarse outline of a shape, by which a logo is known again in another size, format or colour.
import { type Shape, squareAround } from './finding';

const SIDE = 12;
const RADIX = 36;
/** Of its cells. */
const MOST_DIFFERENT = 10;
/** No image's digest begins so. */
const SIGN = 'o';

export function outlineOf({ ink, box }: Shape): string {
  const cells = ink.inCells(squareAround(box), SIDE, box);
  const bits = cells.map((cover) => Number(cover > 0.45)).join('');
  return SIGN + BigInt(`0b${bits}`).toString(RADIX);
}

/** Either may be any key of a finished image. */
export function isSameOutline(a: string, b: string): boolean {
  if (!a.startsWith(SIGN) || !b.startsWith(SIGN)) return false;
  const different = (bitsOf(a) ^ bitsOf(b)).toString(2).replaceAll('0', '');
  return different.length <= MOST_DIFFERENT;
}

function bitsOf(outline: string): bigint {
  const digits = Array.from(outline.slice(SIGN.length), (digit) => BigInt(parseInt(digit, RADIX)));
  return digits.reduce((bits, digit) => bits * BigInt(RADIX) + digit, 0n);
}
