// Where a card lies, at the sizes that a panel has.
import assert from 'node:assert/strict';

export const SIZES = [
  { width: 460, height: 380 },
  { width: 390, height: 390 },
  { width: 320, height: 600 },
  { width: 1400, height: 760 },
];
/** There no side of a grid snake's head has room for its ready card, so the board makes way until play begins. */
export const isCramped = (game, { width }) => width === 390 && ['snake', 'classic'].includes(game);
const UNITS = { snake: [17, 17], classic: [25, 25], twisted: [21, 21], trail: [1280, 720] };

/** Runs in the page: what the card covers, and what lies outside the panel or the card's first view. */
function faults([across, down] = []) {
  const main = document.querySelector('main');
  const box = (selector) => main.querySelector(selector).getBoundingClientRect();
  const [board, card] = [box('.board'), box('.card')];
  const meets = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const { game, phase, head, food } = main.dataset;
  const found = [];
  for (const [name, text] of Object.entries(across ? { head, food } : {})) {
    const [x, y] = text.split(',').map(Number);
    const [from, to] = game === 'trail' ? [-35, 35] : [0, 1];
    const [toX, toY] = [
      (u) => board.left + (u / across) * board.width,
      (u) => board.top + (u / down) * board.height,
    ];
    if (
      meets(card, {
        left: toX(x + from),
        right: toX(x + to),
        top: toY(y + from),
        bottom: toY(y + to),
      })
    )
      found.push(`covers the ${name}`);
  }
  const isWhole =
    game === 'racer'
      ? phase !== 'ready'
      : /puzzle|jigsaw|nonogram/.test(game) && phase !== 'paused';
  if (isWhole && meets(card, board)) found.push('covers the board');
  if (game === 'racer' && card.bottom > board.bottom - board.height / 8 && meets(card, board))
    found.push('covers the car');
  for (const part of main.querySelectorAll(
    '.board, .card, .hud button, .tools button, .card h2, .card .primary, .card .option *',
  )) {
    if (!part.checkVisibility()) continue;
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const frame = part.matches('.card *')
      ? card
      : { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    // A card may scroll to its options.
    const isBelow = bottom > frame.bottom && !part.matches('.card .option *');
    if (left < frame.left || top < frame.top || right > frame.right || isBelow)
      found.push(`cuts off ${part.outerHTML.slice(0, 60)}`);
  }
  return found;
}

export async function atEachSize(panel, action) {
  const results = [];
  for (const size of SIZES) {
    await panel.resize(size);
    results.push(await action(size));
  }
  return results;
}
export const boardOf = (panel) => panel.frame.getByRole('application').boundingBox();
export const checkNow = async (panel, game, name) =>
  assert.deepEqual(await panel.frame.evaluate(faults, UNITS[game]), [], name);
/** Gives the board's place at each size. */
export const check = (panel, game, name) =>
  atEachSize(panel, async ({ width }) => {
    await checkNow(panel, game, `${name} at ${width}`);
    return boardOf(panel);
  });
export const boards = (panel) => atEachSize(panel, () => boardOf(panel));
export const modeOf = (game) =>
  ({
    snake: 'normal.small.wrap',
    classic: 'normal.small.wrap',
    puzzle: '3.swap',
    jigsaw: '12',
    nonogram: '10',
  })[game] ?? 'standard';
