import { type Area, grown, overlap } from '../../../base/area';
import type { Theme } from '../../../ui/theme';
import { frameOf, unitOf } from '../rules/cut';
import { areaOf, type Group, groupOf, isSolved, pieceArea, type State } from '../rules/state';
import type { Viewport } from '../viewport';
import { Painter, piecesWithin, REACH } from './painter';
import type { Sprites } from './sprites';
import { type Tile, Tiles } from './tiles';

/** All that the table shows. */
export interface Spread {
  readonly state: State;
  readonly sprites: Sprites;
  readonly theme: Theme;
  /** From the bottom up. */
  readonly lying: readonly Group[];
  readonly selected: ReadonlySet<Group>;
}

/** The table with all that lies on it. */
export class Table {
  private readonly tiles = new Tiles();
  readonly node = this.tiles.node;
  private readonly areas = new WeakMap<Group, Area>();
  private shown: Spread | undefined;
  private covered: Tile[] = [];

  constructor(private readonly viewport: Viewport) {}

  invalidate(): void {
    this.tiles.invalidate();
  }

  /** What is in view is painted at once. Cutting stops at `until`, and then it returns false. */
  draw(spread: Spread, until: number): boolean {
    const { seen, around } = this.tiles.cover(this.viewport);
    this.covered = [...seen, ...around];
    if (spread !== this.shown) this.invalidateChanges(this.shown, spread);
    this.shown = spread;
    const scale = this.viewport.scale * devicePixelRatio;
    for (const tile of this.covered.filter(({ isSharp }) => !isSharp)) {
      if (!spread.sprites.sharpen(this.piecesOn(tile), scale, until)) break;
      tile.isSharp = true;
      tile.isPainted = false;
    }
    for (const tile of this.covered.filter(({ isPainted }) => !isPainted))
      if (seen.includes(tile) || performance.now() < until) this.paint(tile, spread);
    return this.covered.every(({ isSharp, isPainted }) => isSharp && isPainted);
  }

  pieces(): number[] {
    return this.covered.flatMap((tile) => this.piecesOn(tile));
  }

  private invalidateChanges(before: Spread | undefined, after: Spread): void {
    const { hint, cursor, carrying } = after.state;
    const isAlike =
      before?.sprites === after.sprites &&
      before.theme === after.theme &&
      before.state.hint === hint &&
      !isSolved(after.state);
    if (!isAlike) {
      this.invalidate();
      return;
    }
    const isCursorMoved = before.state.cursor !== cursor || before.state.carrying !== carrying;
    for (const [one, other] of [
      [before, after],
      [after, before],
    ] as const) {
      const others = new Set(other.lying);
      const changed = one.lying.filter(
        (group) => !others.has(group) || one.selected.has(group) !== other.selected.has(group),
      );
      for (const group of changed) this.tiles.invalidate(this.areaOf(after, group));
      const marked = isCursorMoved ? one.state.cursor : undefined;
      if (marked !== undefined)
        this.tiles.invalidate(grown(pieceArea(one.state, marked), 4 / this.viewport.scale));
    }
  }

  private areaOf({ state: { cut } }: Spread, group: Group): Area {
    const area = this.areas.get(group) ?? grown(areaOf(cut, group), REACH * unitOf(cut));
    this.areas.set(group, area);
    return area;
  }

  private groupsOn({ area }: Tile, spread: Spread): Group[] {
    return spread.lying.filter((group) => overlap(this.areaOf(spread, group), area));
  }

  private piecesOn(tile: Tile): number[] {
    const { shown } = this;
    if (!shown) return [];
    return this.groupsOn(tile, shown).flatMap((group) =>
      piecesWithin(shown.state.cut, group, tile.area),
    );
  }

  private paint(tile: Tile, spread: Spread): void {
    const { state, sprites, theme, selected } = spread;
    const { hint, cursor } = state;
    const context = this.tiles.begin(tile);
    const painter = new Painter(context, sprites, tile.area, 1 / this.viewport.scale, theme);
    painter.frame();
    for (const group of this.groupsOn(tile, spread))
      painter.group(group, 'lying', selected.has(group));
    if (isSolved(state)) {
      context.imageSmoothingQuality = 'medium';
      sprites.usual.paint(context, frameOf(state.cut));
    }
    if (hint !== undefined) painter.hint(hint, groupOf(state, hint).offset);
    if (cursor !== undefined)
      painter.mark(cursor, groupOf(state, cursor).offset, 'cursor', state.carrying);
  }
}
