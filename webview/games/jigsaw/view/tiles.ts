import { type Area, grown, overlap } from '../../../base/area';
import { context2d } from '../../../base/canvas';
import { element } from '../../../base/dom';
import type { Point } from '../../../base/geometry';
import type { Viewport } from '../viewport';

const TILE_PIXELS = 256;

export interface Tile {
  readonly context: CanvasRenderingContext2D;
  /** The part of the table that it shows. */
  readonly area: Area;
  isPainted: boolean;
  /** All its pieces are cut for the present zoom. */
  isSharp: boolean;
}

/** Puts a layer's corner on a whole device pixel, which keeps it sharp and spares the browser a resampling. */
export function shiftLayer(layer: HTMLElement, { x, y }: Point): void {
  const css = (at: number): string => `${Math.round(at * devicePixelRatio) / devicePixelRatio}px`;
  layer.style.translate = `${css(x)} ${css(y)}`;
}

/** The canvases that the table is painted on. A pan only shifts them, and a move repaints only a few. */
export class Tiles {
  readonly node = element('div', { class: 'tiles', 'aria-hidden': 'true' });
  private tiles = new Map<string, Tile>();
  private scale = 0;

  /** Without an area, all of them have to be painted again. */
  invalidate(area?: Area): void {
    for (const tile of this.tiles.values())
      if (!area || overlap(area, tile.area)) tile.isPainted = tile.isSharp = false;
  }

  /** Lays tiles over the board, and a little way around it for the next pan. */
  cover(viewport: Viewport): { seen: Tile[]; around: Tile[] } {
    const scale = viewport.scale * devicePixelRatio;
    const side = Math.round(TILE_PIXELS * devicePixelRatio);
    const span = side / scale;
    const { x, y, width, height } = grown(viewport.area, span / 3);
    const places = new Map<string, Point>();
    for (let row = Math.floor(y / span); row * span < y + height; row++)
      for (let column = Math.floor(x / span); column * span < x + width; column++)
        places.set(`${column} ${row}`, { x: column, y: row });

    const before = this.tiles;
    const kept = (key: string): Tile | undefined =>
      scale === this.scale && places.has(key) ? before.get(key) : undefined;
    const spare = [...before].flatMap(([key, { context }]) => (kept(key) ? [] : context));
    this.tiles = new Map();
    for (const [key, place] of places)
      this.tiles.set(key, kept(key) ?? this.lay(spare.pop(), place, side, span));
    for (const { canvas } of spare) canvas.remove();
    this.scale = scale;
    shiftLayer(this.node, viewport.toBoard({ x: 0, y: 0 }));
    const all = [...this.tiles.values()];
    const seen = all.filter((tile) => overlap(tile.area, viewport.area));
    return { seen, around: all.filter((tile) => !seen.includes(tile)) };
  }

  /** Clears a tile, and sets it up to be painted in the table's units. */
  begin(tile: Tile): CanvasRenderingContext2D {
    const { context, area } = tile;
    tile.isPainted = true;
    context.reset();
    context.scale(this.scale, this.scale);
    context.translate(-area.x, -area.y);
    return context;
  }

  private lay(
    spare: CanvasRenderingContext2D | undefined,
    { x, y }: Point,
    side: number,
    span: number,
  ): Tile {
    const context = spare ?? context2d(this.node.appendChild(element('canvas')));
    const { canvas } = context;
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;
    const css = (tiles: number): string => `${(tiles * side) / devicePixelRatio}px`;
    Object.assign(canvas.style, { left: css(x), top: css(y), width: css(1), height: css(1) });
    const area = { x: x * span, y: y * span, width: span, height: span };
    return { context, area, isPainted: false, isSharp: false };
  }
}
