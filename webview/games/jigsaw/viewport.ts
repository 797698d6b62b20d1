import { type Area, areaAround, grown, middleOf, overlap, unionOf } from '../../base/area';
import { clamp, minus, plus, type Point, rounded, type Size } from '../../base/geometry';
import { boundsOf, type Cut, frameOf, unitOf } from './rules/cut';
import { FIRST_LID, type Lid, lidArea, type Look } from './rules/look';
import { areaOf, isSolved, pieceArea, shownGroups, type State } from './rules/state';
import { tableOf } from './rules/table';

const MARGIN_PIXELS = 8;
export const LARGEST_CELL_PIXELS = 260;
/** The board grows by so much at most as the instructions go, and then no piece should move. */
const SLIGHT_GROWTH_PIXELS = 80;
const LARGEST_SPARED_LID = 0.4;
/** A fit gives up no more of its size than this to keep the pieces from under the lid. */
const SHRINKING_FOR_LID = [1, 0.97, 0.94, 0.9, 0.85, 0.8, 0.74, 0.67];

/** The part of the table that the board shows, and the lid that lies over it. */
export class Viewport {
  /** The board, in CSS pixels. */
  size: Size = { width: 1, height: 1 };
  /** Pixels to a unit of the table. */
  scale = 1;
  lid: Lid = FIRST_LID;
  private middle: Point = { x: 0, y: 0 };
  private cut: Cut | undefined;
  /** The board's size at the last fit. Until the player zooms or pans, the view follows the panel. */
  private fittedTo: Size | undefined;
  private edgesOnly = false;
  /** Of the runs that this page has left, and may go back to. */
  private readonly looks = new WeakMap<Cut, Look>();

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

  get lidArea(): Area | undefined {
    return this.cut && !this.lid.isHidden ? lidArea(this.lid, this.size, this.cut) : undefined;
  }

  /** Pieces are laid out around the lid, unless that would leave them too little room. */
  get lidToSpare(): Lid | undefined {
    return this.lid.isHidden || this.lid.share > LARGEST_SPARED_LID ? undefined : this.lid;
  }

  /** The lid lets the player through to a piece or a place that the game points at. */
  isLidInTheWay(state: State): boolean {
    const { cut, hint, cursor, carrying, place } = state;
    const pieces = [hint, cursor].flatMap((piece) => piece ?? []);
    const places = [hint, carrying ? place : undefined].flatMap((piece) => piece ?? []);
    return this.isUnderLid([
      ...pieces.map((piece) => pieceArea(state, piece)),
      ...places.map((piece) => boundsOf(cut, piece)),
    ]);
  }

  isOnLid(state: State, at: Point): boolean {
    const { lidArea: lid } = this;
    return !!lid && !!overlap(lid, areaAround([at], 1)) && !this.isLidInTheWay(state);
  }

  lookAt({ cut, look }: State): Look | undefined {
    return cut === this.cut ? this.look : (this.looks.get(cut) ?? look);
  }

  follow(state: State, size: Size): void {
    if (state.cut !== this.cut) this.turnTo(state);
    const { size: before, fittedTo } = this;
    const showsOthers = state.edgesOnly !== this.edgesOnly;
    [this.size, this.edgesOnly] = [size, state.edgesOnly];
    if (size.width === before.width)
      this.middle = plus(this.middle, { x: 0, y: (size.height - before.height) / 2 / this.scale });
    const growth = size.height - (fittedTo?.height ?? 0);
    const isAsFitted =
      size.width === fittedTo?.width && growth >= 0 && growth < SLIGHT_GROWTH_PIXELS;
    if (isSolved(state) || (fittedTo && (showsOthers || !isAsFitted))) this.fit(state);
  }

  fit(state: State): void {
    const { cut } = state;
    const frame = frameOf(cut);
    this.fittedTo = this.size;
    if (isSolved(state)) {
      this.show(frame, 1, 0);
      return;
    }
    const areas = [frame, ...shownGroups(state).map((group) => areaOf(cut, group))];
    const all = unionOf(areas);
    for (const shrinking of SHRINKING_FOR_LID) {
      for (const aside of [0, 1]) {
        this.show(all, shrinking, aside);
        if (!this.isUnderLid(areas)) return;
      }
    }
    this.show(all, 1, 0);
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
    this.fittedTo = undefined;
  }

  /** Moves the table by so many pixels. */
  panBy(shift: Point): void {
    this.pan(this.middle, plus(this.toBoard(this.middle), shift));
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
      this.panBy({ x: -shift.x * this.scale, y: -shift.y * this.scale });
  }

  private get look(): Look {
    const { size, scale, middle, fittedTo, lid } = this;
    return { size, scale, middle, fittedTo, lid };
  }

  /** A new deal is fitted, and has the lid where the last one had it. */
  private turnTo(state: State): void {
    const { size, scale, middle, fittedTo, lid } = this.lookAt(state) ?? {
      ...this.look,
      fittedTo: { width: 0, height: 0 },
    };
    if (this.cut) this.looks.set(this.cut, this.look);
    [this.cut, this.edgesOnly, this.lid] = [state.cut, state.edgesOnly, lid];
    [this.size, this.scale, this.middle, this.fittedTo] = [size, scale, middle, fittedTo];
  }

  /** With an `aside` of 1, all the room that is left over lies towards the lid. */
  private show(all: Area, shrinking: number, aside: number): void {
    const scale = (this.scale = shrinking * this.scaleToShow(all));
    const spare = (side: keyof Size): number =>
      aside * ((this.size[side] - 2 * MARGIN_PIXELS) / scale - all[side]);
    const towards = (place: number): number => Math.sign(place - 0.5) / 2;
    const shift = {
      x: towards(this.lid.x) * spare('width'),
      y: towards(this.lid.y) * spare('height'),
    };
    this.middle = plus(middleOf(all), shift);
  }

  private isUnderLid(areas: readonly Area[]): boolean {
    const { lidArea: lid, scale } = this;
    if (!lid) return false;
    const covered = { ...this.toTable(lid), width: lid.width / scale, height: lid.height / scale };
    return areas.some((area) => overlap(area, covered));
  }

  private scaleToShow({ width, height }: Size): number {
    const room = (length: number): number => Math.max(1, length - 2 * MARGIN_PIXELS);
    return Math.min(room(this.size.width) / width, room(this.size.height) / height);
  }
}
