import { GAMES, type GameId } from '../../src/common/catalog';
import { element } from '../base/dom';
import './art.css';

export function artOf(game: GameId): HTMLElement {
  const node = element('span', { class: 'art', 'aria-hidden': 'true' });
  node.innerHTML = `<svg viewBox="0 0 64 40" preserveAspectRatio="xMidYMid slice">${GAMES[game].art}</svg>`;
  return node;
}

export function shortTitleOf(game: GameId): string {
  return (GAMES[game].shortTitle ?? GAMES[game].title)();
}
