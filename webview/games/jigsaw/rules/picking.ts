import { distance, minus, plus, type Point } from '../../../base/geometry';
import { homeOf, unitOf } from './cut';
import { encloses, shapeOf } from './outline';
import { looseGroups, type State } from './state';

/** The topmost loose piece at a point of the table, or else the nearest that is missed by `slack`. */
export function pieceAt(state: State, at: Point, slack: number): number | undefined {
  const { cut } = state;
  const pieces = looseGroups(state)
    .toReversed()
    .flatMap(({ pieces, offset }) =>
      pieces.map((piece) => ({
        piece,
        offset,
        away: distance(at, plus(homeOf(cut, piece), offset)),
      })),
    );
  const hit = pieces.find(
    ({ piece, offset, away }) =>
      away < 2 * unitOf(cut) && encloses(shapeOf(cut, piece).outline, minus(at, offset)),
  );
  const near = pieces.filter(({ away }) => away <= unitOf(cut) / 2 + slack);
  return (hit ?? near.sort((a, b) => a.away - b.away)[0])?.piece;
}
