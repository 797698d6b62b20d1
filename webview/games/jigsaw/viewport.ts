import { type Area, grown, middleOf, unionOf } from '../../base/area';
import { clamp, minus, type Point, rounded, type Size } from '../../base/geometry';
import { type Cut, frameOf, unitOf } from './rules/cut';
import { areaOf, isSolved, shownGroups, type State } from './rules/state';
import { tableOf } from './rules/table';

const MARGIN_PIXELS = 8;
const LARGEST_CELL_PIXELS = 260;

/** The part of the table that the board shows. It is no part of the game, and is not saved. */
export class Viewport {
  /** The board, in CSS pixels. */
  size: Size = { width: 1, height: 1 };
  /** Pixels to a unit of the table. */
  scale = 1;
  private middle: Point = { x: 0, y: 0 };
  private cut: Cut | undefined;
  /** The player has neither zoomed nor panned since the last fit, so it follows the panel and the pieces. */
  private isFitted = true;
  private edgesOnly = false;

  get area(): Area {
    const { width, height } = this.size;
    return {
      ...this.toTable({ x: 0, y: 0 }),
      width: width / this.scale,
      height: height / this.scale,
    };
  }

  toTable({ x, y }: Point): Point {
    const { middle, size, scale } = this;
    return {
      x: middle.x + (x - size.width / 2) / scale,
      y: middle.y + (y - size.height / 2) / scale,
    };
  }

  toBoard({ x, y }: Point): Point {
    const { middle, size, scale } = this;
    return {
      x: (x - middle.x) * scale + size.width / 2,
      y: (y - middle.y) * scale + size.height / 2,
    };
  }

  /** A pointer that has left the board acts at its edge, so that no piece is carried out of sight. */
  onTable({ x, y }: Point): Point {
    const { width, height } = this.size;
    return rounded(this.toTable({ x: clamp(x, 0, width), y: clamp(y, 0, height) }));
  }

  follow(state: State, size: Size): void {
    const isResized = size.width !== this.size.width || size.height !== this.size.height;
    const showsOthers = isResized || state.edgesOnly !== this.edgesOnly;
    [this.size, this.edgesOnly] = [size, state.edgesOnly];
    if (state.cut !== this.cut || isSolved(state) || (showsOthers && this.isFitted))
      this.fit(state);
  }

  fit(state: State): void {
    const { cut } = state;
    const areas = isSolved(state) ? [] : shownGroups(state).map((group) => areaOf(cut, group));
    const all = unionOf([frameOf(cut), ...areas]);
    [this.cut, this.middle, this.scale] = [cut, middleOf(all), this.scaleToShow(all)];
    this.isFitted = true;
  }

  /** The point of the table at `about` stays where it is. */
  zoom(factor: number, about: Point = { x: this.size.width / 2, y: this.size.height / 2 }): void {
    if (!this.cut) return;
    const held = this.toTable(about);
    const most = Math.max(LARGEST_CELL_PIXELS / unitOf(this.cut), this.scale);
    this.scale = clamp(this.scale * factor, this.scaleToShow(tableOf(this.cut)), most);
    this.pan(held, about);
  }

  pan(held: Point, to: Point): void {
    if (!this.cut) return;
    const table = tableOf(this.cut);
    const { x, y } = minus(this.middle, minus(this.toTable(to), held));
    this.middle = {
      x: clamp(x, table.x, table.x + table.width),
      y: clamp(y, table.y, table.y + table.height),
    };
    this.isFitted = false;
  }

  /** Pans, and if need be zooms out, no more than it takes to show an area. */
  reveal(wanted: Area): void {
    const scale = Math.min(this.scale, this.scaleToShow(wanted));
    if (scale < this.scale) this.zoom(scale / this.scale);
    const shown = grown(this.area, (1 - MARGIN_PIXELS) / this.scale);
    const excess = (side: 'x' | 'y', length: keyof Size): number =>
      clamp(
        0,
        wanted[side] + wanted[length] - shown[side] - shown[length],
        wanted[side] - shown[side],
      );
    const shift = { x: excess('x', 'width'), y: excess('y', 'height') };
    if (shift.x !== 0 || shift.y !== 0)
      this.pan(this.middle, this.toBoard(minus(this.middle, shift)));
  }

  private scaleToShow({ width, height }: Size): number {
    const room = (length: number): number => Math.max(1, length - 2 * MARGIN_PIXELS);
    return Math.min(room(this.size.width) / width, room(this.size.height) / height);
  }
}
