import type { Extent } from './game';
import type { Size } from './geometry';

/** A card and its margin. */
const CARD = { width: 300, height: 220 };

export interface Layout extends Size {
  /** Where a card has room without covering the board. */
  readonly room: 'beside' | 'below' | 'none';
  /** How far the board moves aside for that. */
  readonly shift: number;
}

export function aspectOf({ width, height, aspect }: Extent): number {
  return aspect ?? width / height;
}

/** The largest board that fits the space, in whole pixels. */
export function layOut(space: Size, aspect: number): Layout {
  const width = Math.max(1, Math.floor(Math.min(space.width, space.height * aspect)));
  const height = Math.max(1, Math.floor(width / aspect));
  const spare = space.width - width;
  if (spare >= CARD.width) {
    return { width, height, room: 'beside', shift: Math.max(0, Math.ceil(CARD.width - spare / 2)) };
  }
  return { width, height, room: space.height - height >= CARD.height ? 'below' : 'none', shift: 0 };
}
