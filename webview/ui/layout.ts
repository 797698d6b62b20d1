import type { Extent } from './view';
import type { Point, Size } from '../base/geometry';

/** A card beside the board, with its margin. */
const CARD_WIDTH = 300;
/** Rather than shrink further than this, the board lets a card lie on it. */
const SMALLEST_SCALE = 0.55;

export interface CardNeeds {
  /**
   * Whether the card goes off the board: never, if there is space, or by shrinking the board.
   * A caption is one line under it.
   */
  readonly room: 'never' | 'ifSpare' | 'made' | 'caption';
  /** The point of the board that it must not cover. */
  readonly sight?: Point;
}

export interface Layout extends Size {
  /** Off the board, or at its top or bottom. */
  readonly card: 'beside' | 'below' | 'top' | 'bottom' | 'caption';
  /** How far the board moves to the left. */
  readonly shift: number;
}

export function aspectOf({ width, height, aspect }: Extent): number {
  return aspect ?? width / height;
}

/** The largest board that fits the space, in whole pixels, and the place of the card. */
export function layOut(
  space: Size,
  extent: Extent,
  needs: CardNeeds,
  cardHeight = Infinity,
): Layout {
  const aspect = aspectOf(extent);
  const fit = (width: number, height: number): Size => {
    const fitted = Math.max(1, Math.floor(Math.min(width, height * aspect)));
    return { width: fitted, height: Math.max(1, Math.floor(fitted / aspect)) };
  };
  const full = fit(space.width, space.height);
  if (needs.room === 'caption') return { ...full, card: 'caption', shift: 0 };
  const beside = fit(space.width - CARD_WIDTH, space.height);
  const below = fit(space.width, space.height - cardHeight);
  const least = full.width * { never: Infinity, ifSpare: 1, made: SMALLEST_SCALE }[needs.room];
  if (beside.width >= Math.max(least, below.width)) {
    const gutter = (space.width - beside.width) / 2;
    return { ...beside, card: 'beside', shift: Math.max(0, Math.ceil(CARD_WIDTH - gutter)) };
  }
  if (below.width >= least) return { ...below, card: 'below', shift: 0 };
  const low = needs.sight !== undefined && needs.sight.y > extent.height / 2;
  return { ...full, card: low ? 'top' : 'bottom', shift: 0 };
}
