import { minus, type Point } from '../../base/geometry';
import { placeAt } from '../../base/grid';
import type { Action } from '../../input/actions';
import { cellsArea } from './layout';
import { sizeOf, type State } from './rules/state';

/** What the player has used last: the keys, or a pointer. To point at a cell is no move. */
export class Aim {
  input: Action['input'] | undefined;
  private at: Point | undefined;

  hear(action: Action, isMarkingKey: boolean): void {
    const { type, input } = action;
    // A hand in view is always somewhere, so it takes the aim from the others only by a pinch.
    const takesAim =
      type === 'grab' || (type === 'point' && [this.input ?? input, 'mouse'].includes(input));
    if (type === 'press' || isMarkingKey) [this.input, this.at] = ['keys', undefined];
    else if (takesAim && 'at' in action) [this.input, this.at] = [input, action.at];
  }

  /** The cell under the pointer. A key acts there, since that is the one that is marked. */
  placeIn(state: State): number | undefined {
    const { at } = this;
    return at && !state.stroke ? placeAt(sizeOf(state), minus(at, cellsArea(state))) : undefined;
  }
}
