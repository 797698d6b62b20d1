import { type Area, unionOf } from '../base/area';
import { clamp, type Size } from '../base/geometry';
import type { Extent } from './view';

const GAP = 8;
const CARD = { narrowest: 180, lowest: 60, beside: 290, usual: 440, widest: 620 };
/** A card stands beside a board that keeps this much of its size, rather than on it. */
const SCALE_TO_STAND_CLEAR = 0.85;
/** A board that makes way for a card keeps at least this much of its size. */
const SMALLEST_SCALE = 0.3;

export interface CardNeeds {
  /** What it must not cover, in the board's units, the most important first. */
  readonly keep: readonly Area[];
  /** A hand reaches little beyond the board, so its cards lie on it. */
  readonly byHand: boolean;
  /** Play may start at any moment, so the board makes way only if it has to. */
  readonly isReady?: boolean;
}

/** How tall the card is at a width, in its compact form or not. */
export type Measure = (width: number, compact: boolean) => number;

export interface Layout {
  readonly board: Area;
  readonly card?: Area & { readonly compact: boolean };
}

/** A free strip of the panel, on one side of what the card must not cover. */
type Strip = Area & { readonly side: 'right' | 'below' | 'above' | 'left' };

export function aspectOf({ width, height, aspect }: Extent): number {
  return aspect ?? width / height;
}

/** It hangs from the top, so that a tall panel's free room is all in one place. */
export function centredBoard(space: Size, extent: Extent): Area {
  const aspect = aspectOf(extent);
  const width = Math.max(1, Math.floor(Math.min(space.width, space.height * aspect)));
  const height = Math.max(1, Math.floor(width / aspect));
  return { x: Math.floor((space.width - width) / 2), y: 0, width, height };
}

/** The card goes off the board, or else as far off as it can. Only then does the board shrink much. */
export function layOut(
  space: Size,
  extent: Extent,
  { keep, byHand, isReady }: CardNeeds,
  measure: Measure,
): Layout {
  const board = centredBoard(space, extent);
  const reach = Math.min(space.width, Math.max(board.width, 340));
  const region = byHand
    ? { ...board, x: (space.width - reach) / 2, width: reach }
    : { ...space, x: 0, y: 0 };
  const around = (areas: readonly Area[]): Strip[] =>
    areas.length > 0
      ? stripsAround(inPixels(areas, board, extent), region)
      : [{ ...region, side: 'below' }];
  const place = (strips: readonly Strip[], forms: readonly boolean[]): Layout | undefined => {
    for (const compact of forms) {
      const strip = strips.find(
        (one) =>
          one.width >= CARD.narrowest &&
          one.height >= CARD.lowest &&
          measure(widthIn(one, board), compact) <= one.height,
      );
      if (strip) return { board, card: cardIn(strip, board, compact, measure) };
    }
    return undefined;
  };
  const clear = place(stripsAround(board, region), [false, true]);
  if (clear) return clear;
  const aside =
    isReady || byHand || keep.length === 0 ? undefined : makeWay(space, extent, measure);
  if (aside && aside.board.width >= SCALE_TO_STAND_CLEAR * board.width) return aside;
  const strips = [...around(keep), ...(byHand ? around(keep.slice(0, 1)) : [])];
  // A card along an edge looks better than one in the middle, unless that is mostly off the board.
  const isUpright = ({ side }: Strip): number => Number(side === 'left' || side === 'right');
  if (board.x < CARD.narrowest / 2) strips.sort((a, b) => isUpright(a) - isUpright(b));
  const onBoard = place(strips, byHand || keep.length === 0 ? [false, true] : [true]);
  if (onBoard) return onBoard;
  if (!byHand) return aside ?? makeWay(space, extent, measure);
  const [head] = keep;
  const side = head && head.y > extent.height / 2 ? 'above' : 'below';
  return {
    board,
    card: cardIn({ ...region, y: 0, height: space.height, side }, board, true, measure),
  };
}

function makeWay(space: Size, extent: Extent, measure: Measure): Layout {
  const full = centredBoard(space, extent);
  const cardWidth = clamp(space.width * 0.4, CARD.narrowest + 40, CARD.beside);
  const beside = centredBoard({ ...space, width: space.width - cardWidth - GAP }, extent);
  const cardHeight = measure(Math.min(space.width, CARD.usual), true);
  const heightLeft = space.height - cardHeight - GAP;
  const isBeside =
    beside.width >= centredBoard({ ...space, height: heightLeft }, extent).width &&
    beside.width >= full.width * SMALLEST_SCALE &&
    measure(cardWidth, true) <= space.height;
  const board = isBeside
    ? beside
    : centredBoard(
        { ...space, height: Math.max(heightLeft, full.height * SMALLEST_SCALE) },
        extent,
      );
  const [right, below] = stripsAround(board, { ...space, x: 0, y: 0 });
  // Rather than scroll, it lies over the board.
  const whole: Strip = { ...space, x: 0, y: 0, side: 'below' };
  const free = isBeside ? right : below;
  const strip = measure(widthIn(free, board), true) > free.height ? whole : free;
  return {
    board,
    card: cardIn(strip, board, measure(widthIn(free, board), false) > free.height, measure),
  };
}

function inPixels(areas: readonly Area[], board: Area, extent: Extent): Area {
  const across = (units: number): number =>
    board.x + clamp(units / extent.width, 0, 1) * board.width;
  const down = (units: number): number =>
    board.y + clamp(units / extent.height, 0, 1) * board.height;
  const all = unionOf(areas);
  const [x, y] = [across(all.x), down(all.y)];
  return { x, y, width: across(all.x + all.width) - x, height: down(all.y + all.height) - y };
}

function stripsAround(kept: Area, region: Area): [Strip, Strip, Strip, Strip] {
  const [right, bottom] = [kept.x + kept.width + GAP, kept.y + kept.height + GAP];
  return [
    { ...region, side: 'right', x: right, width: region.x + region.width - right },
    { ...region, side: 'below', y: bottom, height: region.y + region.height - bottom },
    { ...region, side: 'above', height: kept.y - GAP - region.y },
    { ...region, side: 'left', width: kept.x - GAP - region.x },
  ];
}

function widthIn({ side, width }: Strip, board: Area): number {
  const isBeside = side === 'left' || side === 'right';
  const wanted = isBeside ? CARD.beside : clamp(board.width, CARD.usual, CARD.widest);
  return Math.floor(Math.min(width, wanted));
}

function cardIn(strip: Strip, board: Area, compact: boolean, measure: Measure): Layout['card'] {
  const width = widthIn(strip, board);
  const height = Math.min(strip.height, measure(width, compact));
  const middle = {
    x: board.x + (board.width - width) / 2,
    y: board.y + (board.height - height) / 2,
  };
  const { x, y } = {
    right: { ...middle, x: board.x + board.width + GAP },
    below: { ...middle, y: board.y + board.height + GAP },
    above: { ...middle, y: board.y - GAP - height },
    left: { ...middle, x: board.x - GAP - width },
  }[strip.side];
  return {
    x: Math.round(clamp(x, strip.x, strip.x + strip.width - width)),
    y: Math.round(clamp(y, strip.y, strip.y + strip.height - height)),
    width,
    height,
    compact,
  };
}
