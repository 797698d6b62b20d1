import type { Board } from '../../../webview/games/puzzle/rules/board';

const PAIRS = ['01', '12', '34', '45', '67', '78', '03', '14', '25', '36', '47', '58'].map((pair) =>
  [...pair].map(Number),
) as [number, number][];

const spell = ({ looks, gap }: Board, tiles: readonly number[]) =>
  tiles.map((tile) => (tile === gap ? '_' : looks[tile])).join('');

const tables = new Map<string, Map<string, number>>();

/** A plain breadth-first search over every 3×3 position, which shares nothing with the game's. */
function distancesOf(board: Board): Map<string, number> {
  const { looks, gap } = board;
  const whole = looks.join('');
  const known = tables.get(`${whole} ${gap}`);
  if (known) return known;
  const solved =
    gap === undefined
      ? [whole]
      : looks.flatMap((look, at) => (look === looks[gap] ? [...whole].with(at, '_').join('') : []));
  const distances = new Map(solved.map((position) => [position, 0]));
  for (const [text, distance] of distances) {
    for (const [a, b] of PAIRS) {
      if (gap !== undefined && text[a] !== '_' && text[b] !== '_') continue;
      const next = text.slice(0, a) + text[b] + text.slice(a + 1, b) + text[a] + text.slice(b + 1);
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  tables.set(`${whole} ${gap}`, distances);
  return distances;
}

export const fewestMoves = (board: Board) => distancesOf(board).get(spell(board, board.tiles));

/** The moves that the hardest arrangement of these tiles needs. */
export const mostMoves = (board: Board) => [...distancesOf(board).values()].at(-1)!;
