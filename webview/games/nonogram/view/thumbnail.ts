import { cellOf, placesOf } from '../../../base/grid';
import { thumbnailFrom } from '../../../images/thumbnail';
import { FILLED, sizeOf, type State } from '../rules/state';

let last = { marks: '', address: '' };

/** The cells that the player has filled. The image itself would give the picture away. */
export function thumbnailOf(state: State): string {
  const { marks } = state;
  if (marks === last.marks) return last.address;
  const address = thumbnailFrom((context, { width, height }) => {
    const size = sizeOf(state);
    const [side, left] = [height / size, (width - height) / 2];
    context.fillStyle = '#e4d8bb';
    context.fillRect(0, 0, width, height);
    for (const place of placesOf(size)) {
      const { x, y } = cellOf(size, place);
      context.fillStyle = marks[place] === FILLED ? '#2b3a67' : '#fbf7ec';
      context.fillRect(left + x * side, y * side, side, side);
    }
  });
  last = { marks, address };
  return address;
}
