import { t } from '@vscode/l10n';
import type { Cue } from '../../ui/view';
import { directionTo } from '../../base/geometry';
import { cellOf } from '../../base/grid';
import {
  at,
  gapPlace,
  homesOf,
  looksRight,
  nearest,
  reversed,
  type Board,
  type Move,
} from './rules/board';
import { URGENT_SECONDS } from '../../ui/stats';
import { isLastLevel, secondsLeft, shownHint, statusOf, type State } from './rules/state';
import { plural } from '../../../src/common/language';

const WARNING_SECONDS = [30, URGENT_SECONDS];

export function howToPlay({ gap }: Board): string {
  return gap === undefined
    ? t('Select two neighbours to swap them, or drag one.')
    : t('Select a tile in line with the gap to slide it.');
}

function placeName({ size }: Board, place: number): string {
  const { x, y } = cellOf(size, place);
  return t('row {0}, column {1}', y + 1, x + 1);
}

function numberAt({ tiles }: Board, place: number): number {
  return at(tiles, place) + 1;
}

/** All that the eye learns from a tile: which it is, where it is and where it goes. */
export function placeLabel(board: Board, place: number): string {
  const here = placeName(board, place);
  if (place === gapPlace(board)) return t('Gap, {0}', here);
  if (looksRight(board, place)) return t('Tile {0}, {1}, in place', numberAt(board, place), here);
  const home = nearest(board.size, place, homesOf(board, at(board.tiles, place)));
  return t('Tile {0}, {1}, belongs in {2}', numberAt(board, place), here, placeName(board, home));
}

function hintSentence(board: Board, { from, to }: Move): string {
  const [tile, here] = [numberAt(board, from), placeName(board, from)];
  if (board.gap !== undefined) return t('Hint: slide tile {0}, in {1}.', tile, here);
  return {
    up: t('Hint: swap tile {0}, in {1}, with the one above.', tile, here),
    down: t('Hint: swap tile {0}, in {1}, with the one below.', tile, here),
    left: t('Hint: swap tile {0}, in {1}, with the one to its left.', tile, here),
    right: t('Hint: swap tile {0}, in {1}, with the one to its right.', tile, here),
  }[directionTo(cellOf(board.size, from), cellOf(board.size, to))];
}

function moveSentence(before: Board, { from, to }: Move): string {
  return before.gap === undefined
    ? t('Swapped tiles {0} and {1}.', numberAt(before, from), numberAt(before, to))
    : t('Slid tile {0}. The gap is in {1}.', numberAt(before, from), placeName(before, from));
}

function inPlace(board: Board): boolean[] {
  return board.tiles.flatMap((tile, place) => (tile === board.gap ? [] : looksRight(board, place)));
}

function moveCue(before: State, after: State): Cue {
  const undone = after.done.length < before.done.length;
  const move = undone ? reversed(at(before.done, -1)) : at(after.done, -1);
  const tiles = inPlace(after.board);
  const placed = tiles.filter(Boolean).length;
  const steps = after.done.slice(before.done.length);
  const sentences = [
    ...(undone ? [t('Undone.')] : []),
    steps.length > 1
      ? t(
          'Walked tile {0} to {1}.',
          numberAt(after.board, move.to),
          placeName(after.board, move.to),
        )
      : moveSentence(before.board, move),
    t('{0} of {1} in place.', placed, tiles.length),
  ];
  const gained = placed > inPlace(before.board).filter(Boolean).length;
  return { sound: gained ? 'point' : 'move', announcement: sentences.join(' ') };
}

function statusCue(state: State): Cue | undefined {
  switch (statusOf(state)) {
    case 'solving':
      return {
        announcement: `${t('Shuffled, {0} by {0}.', state.board.size)} ${howToPlay(state.board)}`,
      };
    case 'solved':
      return isLastLevel(state) ? undefined : { sound: 'won' };
    case 'timeUp':
      return { sound: 'lost' };
    case 'preview':
      return undefined;
  }
}

export function cue(before: State, after: State): Cue | undefined {
  if (statusOf(before) !== statusOf(after)) return statusCue(after);
  if (before.done.length !== after.done.length) return moveCue(before, after);
  const hint = shownHint(after);
  // Asking again makes a new list of the same plan, and so repeats the hint.
  if (hint && after.plan !== before.plan) return { announcement: hintSentence(after.board, hint) };
  if (after.selected !== before.selected) {
    const announcement =
      after.selected === undefined
        ? t('No tile selected.')
        : t('Tile {0} selected.', numberAt(after.board, after.selected));
    return { sound: 'tick', announcement };
  }
  const left = secondsLeft(after);
  if (WARNING_SECONDS.some((mark) => left <= mark && secondsLeft(before) > mark)) {
    return {
      sound: 'tick',
      announcement: plural(t('one: {0} second left. | other: {0} seconds left.'), left),
    };
  }
  return undefined;
}
