import { type Area, grown, overlap } from '../../../base/area';
import { context2d } from '../../../base/canvas';
import { element } from '../../../base/dom';
import { plus, type Point } from '../../../base/geometry';
import type { Theme } from '../../../ui/theme';
import { unitOf } from '../rules/cut';
import { areaOf, type Group, IN_PLACE } from '../rules/state';
import type { Viewport } from '../viewport';
import { Painter } from './painter';
import type { Sprites } from './sprites';

const SHADOW_ROOM = 0.25;

/** The group that is being moved. It is drawn once, on a canvas that the browser then only shifts. */
export class Lifted {
  readonly canvas = element('canvas', { class: 'lifted', hidden: '', 'aria-hidden': 'true' });
  private readonly context = context2d(this.canvas);
  private area: Area | undefined;

  constructor(private readonly viewport: Viewport) {}

  /** `handle` is the point of the group, in its place, that stays on the board wherever it goes. */
  draw(
    sprites: Sprites,
    { pieces }: Group,
    handle: Point,
    marked: number | undefined,
    theme: Theme,
  ): void {
    const { viewport, canvas, context } = this;
    const { width, height } = viewport.area;
    const near = {
      x: handle.x - width,
      y: handle.y - height,
      width: 2 * width,
      height: 2 * height,
    };
    const group = { pieces, offset: IN_PLACE };
    const whole = grown(areaOf(sprites.cut, group), SHADOW_ROOM * unitOf(sprites.cut));
    const area = (this.area = overlap(whole, near) ?? near);
    const scale = viewport.scale * devicePixelRatio;
    [canvas.width, canvas.height] = [Math.ceil(area.width * scale), Math.ceil(area.height * scale)];
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.hidden = false;
    context.scale(scale, scale);
    context.translate(-area.x, -area.y);
    const painter = new Painter(context, sprites, area, 1 / viewport.scale, theme);
    painter.group(group, 'lifted');
    if (marked !== undefined) painter.mark(marked, IN_PLACE, 'cursor');
  }

  /** To whole device pixels, which keeps it sharp and spares the browser a resampling. */
  moveTo(offset: Point): void {
    if (!this.area) return;
    const { x, y } = this.viewport.toBoard(plus(this.area, offset));
    const css = (at: number): string => `${Math.round(at * devicePixelRatio) / devicePixelRatio}px`;
    this.canvas.style.translate = `${css(x)} ${css(y)}`;
  }

  hide(): void {
    this.area = undefined;
    this.canvas.hidden = true;
  }
}
