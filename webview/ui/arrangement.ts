import './arrangement.css';
import type { Extent } from './view';
import type { Size } from '../base/geometry';
import { type CardNeeds, layOut } from './layout';
import { prefersStillness } from './theme';

type Parts = Readonly<Record<'main' | 'arena' | 'board' | 'tools' | 'card', HTMLElement>>;

const CARD_MARGIN = 12;
const CORNER_PICTURE_HEIGHT = 160;
const GLIDE = { duration: 180, easing: 'ease-out' };

/** Sizes and places the board and the card, by properties that the style sheet reads. */
export class Arrangement {
  private space: Size | undefined;
  /** The height of the card with this content, were it below the board. */
  private measured: { content: Node | null; height: number } | undefined;
  private applied = { layout: '', fullWidth: 0 };

  constructor(
    private readonly parts: Parts,
    onResize: () => void,
  ) {
    const observer = new ResizeObserver(() => {
      this.space = this.measured = undefined;
      onResize();
    });
    observer.observe(parts.arena);
    observer.observe(parts.tools);
  }

  apply(extent: Extent, needs: CardNeeds | undefined): void {
    const { main, arena, board, tools } = this.parts;
    this.space ??= { width: arena.clientWidth, height: arena.clientHeight - tools.offsetHeight };
    const full = layOut(this.space, extent, { room: 'never' });
    const spare = layOut(this.space, extent, { room: 'ifSpare' }, CORNER_PICTURE_HEIGHT);
    const layout = needs ? layOut(this.space, extent, needs, this.cardHeight()) : full;
    const key = JSON.stringify([layout, spare, full.width]);
    if (key === this.applied.layout) return;
    // The board glides when it makes way for a card, but follows a resize at once.
    const glides = full.width === this.applied.fullWidth && !prefersStillness();
    const before = glides && board.getBoundingClientRect();
    this.applied = { layout: key, fullWidth: full.width };

    arena.dataset.card = layout.card;
    arena.dataset.room = spare.card;
    // The HUD never moves, so it lines up with the board only if no card will move that.
    const steady = spare.card === 'beside' && spare.shift === 0;
    main.style.setProperty('--hud-width', steady ? `${full.width}px` : '100%');
    main.style.setProperty('--board-width', `${layout.width}px`);
    main.style.setProperty('--board-height', `${layout.height}px`);
    main.style.setProperty('--shift', `${layout.shift}px`);
    if (before) this.glideFrom(before);
  }

  private cardHeight(): number {
    const { arena, card } = this.parts;
    if (this.measured?.content !== card.firstChild) {
      const place = arena.dataset.card;
      arena.dataset.card = 'below';
      this.measured = { content: card.firstChild, height: card.scrollHeight + CARD_MARGIN };
      arena.dataset.card = place;
    }
    return this.measured.height;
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
