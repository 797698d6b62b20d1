import { type Area, grown, overlap, unionOf } from '../../../base/area';
import { context2d } from '../../../base/canvas';
import { element, setHidden } from '../../../base/dom';
import { plus, type Point } from '../../../base/geometry';
import { unitOf } from '../rules/cut';
import { areaOf, type Group, groupOf } from '../rules/state';
import type { Viewport } from '../viewport';
import { Painter, piecesWithin, REACH } from './painter';
import type { Spread } from './table';
import { shiftLayer } from './tiles';

/** The groups that are being moved. They are drawn once, on a canvas that the browser then only shifts. */
export class Lifted {
  readonly canvas = element('canvas', { class: 'lifted', hidden: '', 'aria-hidden': 'true' });
  private readonly context = context2d(this.canvas);
  private drawn: { area: Area; spread: Spread; zoom: string; isSharp: boolean } | undefined;
  pieces: number[] = [];

  constructor(private readonly viewport: Viewport) {}

  /**
   * `handle` is the point of the groups, where they lay, that stays on the board wherever they go.
   * Cutting stops at `until`, and then it returns false.
   */
  draw(spread: Spread, groups: readonly Group[], handle: Point, until: number): boolean {
    const { viewport, drawn } = this;
    const scale = viewport.scale * devicePixelRatio;
    const zoom = JSON.stringify([scale, viewport.size]);
    const isShown = drawn?.spread === spread && drawn.zoom === zoom;
    if (isShown && drawn.isSharp) return true;
    const { cut } = spread.state;
    const { width, height } = viewport.area;
    const near = {
      x: handle.x - width,
      y: handle.y - height,
      width: 2 * width,
      height: 2 * height,
    };
    const whole = grown(unionOf(groups.map((group) => areaOf(cut, group))), REACH * unitOf(cut));
    const area = overlap(whole, near) ?? near;
    this.pieces = groups.flatMap((group) => piecesWithin(cut, group, area));
    const isSharp = spread.sprites.sharpen(this.pieces, scale, until);
    if (isSharp || !isShown) this.paint(spread, groups, area, scale);
    this.drawn = { area, spread, zoom, isSharp };
    return isSharp;
  }

  shiftBy(shift: Point): void {
    if (this.drawn) shiftLayer(this.canvas, this.viewport.toBoard(plus(this.drawn.area, shift)));
  }

  hide(): void {
    if (this.drawn) this.canvas.width = 0;
    [this.drawn, this.pieces] = [undefined, []];
    setHidden(this.canvas, true);
  }

  private paint(spread: Spread, groups: readonly Group[], area: Area, scale: number): void {
    const { canvas, context } = this;
    const { state, sprites, theme, selected } = spread;
    [canvas.width, canvas.height] = [Math.ceil(area.width * scale), Math.ceil(area.height * scale)];
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    setHidden(canvas, false);
    context.scale(scale, scale);
    context.translate(-area.x, -area.y);
    const painter = new Painter(context, sprites, area, 1 / this.viewport.scale, theme);
    for (const group of groups) painter.group(group, 'lifted', selected.has(group));
    if (state.cursor !== undefined)
      painter.mark(state.cursor, groupOf(state, state.cursor).offset, 'cursor');
  }
}
