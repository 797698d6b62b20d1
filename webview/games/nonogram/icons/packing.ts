// A grid as text: six cells to a character, in reading order.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const CELLS = 6;

export function packGrid(cells: readonly boolean[]): string {
  return Array.from({ length: Math.ceil(cells.length / CELLS) }, (_, at) => {
    const some = cells.slice(CELLS * at, CELLS * (at + 1));
    return DIGITS[some.reduce((digit, isFilled, bit) => digit | (Number(isFilled) << bit), 0)];
  }).join('');
}

export function isFilledIn(packed: string, place: number): boolean {
  const digit = DIGITS.indexOf(packed.charAt(Math.floor(place / CELLS)));
  return ((digit >> (place % CELLS)) & 1) === 1;
}
