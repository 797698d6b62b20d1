import { GAMES, type GameId } from '../../src/common/catalog';
import { type Child, element } from '../base/dom';
import './art.css';

export function artOf(game: GameId): HTMLElement {
  const node = element('span', { class: 'art', 'aria-hidden': 'true' });
  node.innerHTML = `<svg viewBox="0 0 64 40" preserveAspectRatio="xMidYMid slice">${GAMES[game].art}</svg>`;
  return node;
}

/** The eye gets a picture and a word, and the ear a whole name. */
export function tileFace(
  game: GameId,
  word: Child = (GAMES[game].shortTitle ?? GAMES[game].title)(),
  name = GAMES[game].title(),
): Child[] {
  return [
    artOf(game),
    element('span', { 'aria-hidden': 'true' }, word),
    element('span', { class: 'visually-hidden' }, name),
  ];
}
