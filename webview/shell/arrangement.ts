import './arrangement.css';
import type { Extent } from './game';
import type { Size } from './geometry';
import { type CardNeeds, layOut } from './layout';
import { prefersStillness } from './theme';

type Parts = Readonly<Record<'main' | 'arena' | 'board' | 'tools', HTMLElement>>;

const GLIDE = { duration: 180, easing: 'ease-out' };

/** Sizes and places the board and the card, by properties that the style sheet reads. */
export class Arrangement {
  private space: Size | undefined;
  private applied = { layout: '', fullWidth: 0 };

  constructor(
    private readonly parts: Parts,
    onResize: () => void,
  ) {
    const observer = new ResizeObserver(() => {
      this.space = undefined;
      onResize();
    });
    observer.observe(parts.arena);
    observer.observe(parts.tools);
  }

  apply(extent: Extent, needs: CardNeeds | undefined): void {
    const { main, arena, board, tools } = this.parts;
    this.space ??= { width: arena.clientWidth, height: arena.clientHeight - tools.offsetHeight };
    const full = layOut(this.space, extent, { room: 'never' });
    const spare = layOut(this.space, extent, { room: 'ifSpare' }).card;
    const layout = needs ? layOut(this.space, extent, needs) : full;
    const key = JSON.stringify([layout, spare, full.width]);
    if (key === this.applied.layout) return;
    // The board glides when it makes way for a card, but follows a resize at once.
    const glides = full.width === this.applied.fullWidth && !prefersStillness();
    const before = glides && board.getBoundingClientRect();
    this.applied = { layout: key, fullWidth: full.width };

    arena.dataset.card = layout.card;
    arena.dataset.room = spare;
    main.style.setProperty('--full-width', `${full.width}px`);
    main.style.setProperty('--board-width', `${layout.width}px`);
    main.style.setProperty('--board-height', `${layout.height}px`);
    main.style.setProperty('--shift', `${layout.shift}px`);
    if (before) this.glideFrom(before);
  }

  private glideFrom(before: DOMRect): void {
    const { board } = this.parts;
    for (const animation of board.getAnimations()) animation.cancel();
    const { left, width } = board.getBoundingClientRect();
    if (left === before.left && width === before.width) return;
    const from = `translateX(${before.left - left}px) scale(${before.width / width})`;
    board.animate({ transform: [from, 'none'] }, GLIDE);
  }
}
