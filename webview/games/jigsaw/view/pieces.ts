import { minus, type Point } from '../../../base/geometry';
import type { CloseUp } from '../../../images/closeUp';
import type { PlayableImage } from '../../../images/opening';
import type { Theme } from '../../../ui/theme';
import type { Cut } from '../rules/cut';
import { carriedOffset } from '../rules/keys';
import { heldGroups, selectedGroups, withBand } from '../rules/selection';
import { type Group, groupOf, isSolved, shownGroups, spotOf, type State } from '../rules/state';
import type { Viewport } from '../viewport';
import { Lifted } from './lifted';
import { Sprites } from './sprites';
import { type Spread, Table } from './table';

/** Pieces are cut for so long in one frame, and the rest in the next. */
const CUTTING_MS = { moving: 4, still: 12 };

/** Draws the pieces: those that lie on the table, and those that are being moved. */
export class Pieces {
  readonly table: Table;
  readonly lifted: Lifted;
  private sprites: Sprites | undefined;
  private known: { facts: unknown[]; spread: Spread; moving: Group[] } | undefined;
  private motion = '';

  constructor(
    private readonly viewport: Viewport,
    private readonly images: WeakMap<Cut, PlayableImage>,
    private readonly redraw: () => void,
  ) {
    this.table = new Table(viewport);
    this.lifted = new Lifted(viewport);
  }

  /** `pointer` is on the table. */
  draw(state: State, theme: Theme, pointer?: Point): { image: CloseUp; isSharp: boolean } {
    const { table, lifted, motion } = this;
    const { grip, cursor = 0 } = state;
    this.motion = JSON.stringify([this.viewport.area, pointer]);
    const { spread, moving } = this.spreadOf(state, theme, pointer);
    const until = performance.now() + CUTTING_MS[motion === this.motion ? 'still' : 'moving'];
    let isSharp = true;
    if (moving.length === 0) lifted.hide();
    else {
      isSharp = lifted.draw(spread, moving, grip?.at ?? spotOf(state, cursor), until);
      lifted.shiftBy(
        grip
          ? minus(pointer ?? grip.at, grip.at)
          : minus(carriedOffset(state), groupOf(state, cursor).offset),
      );
    }
    isSharp = table.draw(spread, until) && isSharp;
    if (isSharp) spread.sprites.trim(() => [...table.pieces(), ...lifted.pieces]);
    return { image: spread.sprites.usual, isSharp };
  }

  /** It stays the same object for as long as nothing but the clock or the view has changed. */
  private spreadOf(state: State, theme: Theme, pointer?: Point): NonNullable<Pieces['known']> {
    const { groups, selected, grip, band, cursor, carrying, hint, edgesOnly } = state;
    const bandEnd = band && JSON.stringify(pointer);
    const facts = [groups, selected, grip, bandEnd, cursor, carrying, hint, edgesOnly, theme];
    if (this.known?.facts.every((fact, at) => fact === facts[at])) return this.known;
    const moving = carrying && cursor !== undefined ? [groupOf(state, cursor)] : heldGroups(state);
    const gone = new Set(moving);
    const spread = {
      state,
      theme,
      sprites: this.sprites?.cut === state.cut ? this.sprites : this.spritesOf(state.cut),
      lying: isSolved(state) ? [] : shownGroups(state).filter((group) => !gone.has(group)),
      selected: new Set(selectedGroups(pointer ? withBand(state, pointer) : state)),
    };
    return (this.known = { facts, spread, moving });
  }

  private spritesOf(cut: Cut): Sprites {
    const image = this.images.get(cut);
    if (!image) throw new Error('The image of this jigsaw has not been loaded.');
    return (this.sprites = new Sprites(cut, image, () => {
      this.table.invalidate();
      this.redraw();
    }));
  }
}
