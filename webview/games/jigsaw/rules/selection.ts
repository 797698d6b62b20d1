import { areaAround, overlap } from '../../../base/area';
import { distance, plus, type Point } from '../../../base/geometry';
import { homeOf, unitOf } from './cut';
import { firstOf, type Group, groupOf, isPlaced, looseGroups, type State } from './state';

/** A band takes a piece once it comes this near the piece's middle, as a share of a cell. */
const CATCH = 0.35;

export function selectedGroups(state: State): Group[] {
  const selected = new Set(state.selected);
  return looseGroups(state).filter(({ pieces }) => pieces.some((piece) => selected.has(piece)));
}

/** All that a pointer moves: the selection if it has hold of a piece of that, or else one group. */
export function heldGroups(state: State): Group[] {
  if (!state.grip) return [];
  const [held, selected] = [groupOf(state, state.grip.piece), selectedGroups(state)];
  return selected.includes(held) ? selected : [held];
}

/** To take hold of anything but the selection ends it, unless that `adds` to it or takes away. */
export function withGrip(
  state: State,
  { piece, at, adds }: { piece?: number; at: Point; adds?: boolean },
): State {
  if (piece === undefined || isPlaced(groupOf(state, piece)))
    return { ...state, band: at, selected: adds ? state.selected : [] };
  const [group, selected] = [groupOf(state, piece), selectedGroups(state)];
  const isSelected = selected.includes(group);
  if (!adds) return { ...state, grip: { piece, at }, selected: isSelected ? state.selected : [] };
  const others = selected.filter((other) => other !== group).map(firstOf);
  return isSelected
    ? { ...state, selected: others }
    : { ...state, selected: [...others, piece], grip: { piece, at } };
}

/** With all selected that the band takes, if it ends here. */
export function withBand(state: State, end: Point): State {
  const { cut, band } = state;
  if (!band || distance(band, end) === 0) return state;
  const area = areaAround([band, end], CATCH * unitOf(cut));
  const isCaught = ({ pieces, offset }: Group): boolean =>
    pieces.some((piece) => overlap(area, areaAround([plus(homeOf(cut, piece), offset)], 1)));
  const caught = new Set([...selectedGroups(state), ...looseGroups(state).filter(isCaught)]);
  return { ...state, selected: [...caught].map(firstOf) };
}
