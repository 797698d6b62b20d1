import './arrangement.css';
import type { Area } from '../base/area';
import type { Size } from '../base/geometry';
import { type CardNeeds, centredBoard, type Layout, layOut, type Measure } from './layout';
import { prefersStillness } from './theme';
import type { Extent } from './view';

type Parts = Readonly<Record<'main' | 'hud' | 'video' | 'arena' | 'board' | 'card', HTMLElement>>;

const NARROWEST_HUD = 540;
const GLIDE = { duration: 180, easing: 'ease-out' };

export class Arrangement {
  private measured: Size | undefined;
  private applied: { key: string; content: Node | null; full: string } | undefined;

  constructor(
    private readonly parts: Parts,
    onResize: () => void,
  ) {
    new ResizeObserver(() => {
      this.measured = undefined;
      onResize();
    }).observe(parts.arena);
  }

  get space(): Size {
    const { arena } = this.parts;
    return (this.measured ??= { width: arena.clientWidth || 1, height: arena.clientHeight || 1 });
  }

  /** A caption is a line or two, in the place of the game's tools. */
  apply(extent: Extent, needs: CardNeeds | 'caption' | undefined): void {
    const { main, hud, video, board, card } = this.parts;
    const { space } = this;
    const key = JSON.stringify([space, extent, needs]);
    if (key === this.applied?.key && card.firstChild === this.applied.content) return;
    const full = centredBoard(space, extent);
    // The board glides when it makes way for a card, but follows a resize at once.
    const glides = JSON.stringify(full) === this.applied?.full && !prefersStillness();
    const before = glides && board.getBoundingClientRect();
    this.applied = { key, content: card.firstChild, full: JSON.stringify(full) };

    main.classList.toggle('captioned', needs === 'caption');
    // Each measure has the browser lay the page out.
    const heights = new Map<string, number>();
    const measure: Measure = (...form) => {
      const height = heights.get(form.join()) ?? this.measure(...form);
      heights.set(form.join(), height);
      return height;
    };
    const layout: Layout =
      typeof needs === 'object' ? layOut(space, extent, needs, measure) : { board: full };
    hud.style.maxWidth = `${Math.max(full.width, NARROWEST_HUD)}px`;
    video.style.setProperty('--room', `${Math.max(full.x, space.height - full.height)}px`);
    this.place('board', layout.board);
    this.place('card', layout.card ?? { ...full, y: full.height });
    card.classList.toggle('compact', layout.card?.compact === true);
    if (before) this.glideFrom(before);
  }

  /** On the part itself, since a variable on `<main>` would have the whole page styled again. */
  private place(part: 'board' | 'card', { x, y, width, height }: Area): void {
    const [left, top, across, down] = [x, y, width, height].map((pixels) => `${pixels}px`);
    const tallness = part === 'board' ? { height: down } : { maxHeight: down };
    Object.assign(this.parts[part].style, { left, top, width: across, ...tallness });
  }

  private measure(width: number, compact: boolean): number {
    const { card } = this.parts;
    card.classList.toggle('compact', compact);
    Object.assign(card.style, { width: `${width}px`, maxHeight: 'none' });
    return Math.ceil(card.getBoundingClientRect().height);
  }

  private glideFrom(before: DOMRect): void {
    const { board } = this.parts;
    for (const animation of board.getAnimations()) animation.cancel();
    const { left, top, width } = board.getBoundingClientRect();
    if (left === before.left && top === before.top && width === before.width) return;
    const from = `translate(${before.left - left}px, ${before.top - top}px) scale(${before.width / width})`;
    board.animate({ transform: [from, 'none'] }, GLIDE);
  }
}
