import { t } from '@vscode/l10n';
import { joinSentences } from '../../../src/common/text';
import type { Cue } from '../../ui/view';
import { cellOf, type Cut, pieceCount } from './rules/cut';
import { choicesOf } from './rules/keys';
import { shapeOf, type SideKind } from './rules/outline';
import { groupOf, isPlaced, percentDone, type State } from './rules/state';
import { plural } from '../../../src/common/language';
import { imageLabel } from '../../../src/common/images';

export function howToPlay({ cursor, carrying }: State): string {
  if (carrying) return t('Arrows carry it over the frame. Enter tries it there.');
  return cursor === undefined
    ? t('Drag the pieces together, or use the arrows and Enter.')
    : t('Arrows choose a piece. Enter lifts it.');
}

function placeName(cut: Cut, place: number): string {
  const { x, y } = cellOf(cut, place);
  return t('row {0}, column {1}', y + 1, x + 1);
}

function sidesOf(cut: Cut, piece: number): string {
  const name = (kind: SideKind): string =>
    ({ straight: t('straight'), tab: t('tab'), socket: t('socket') })[kind];
  const { up, right, down, left } = shapeOf(cut, piece).sides;
  return t(
    'top {0}, right {1}, bottom {2}, left {3}',
    name(up),
    name(right),
    name(down),
    name(left),
  );
}

function pieceSentence(state: State, piece: number): string {
  const choices = choicesOf(state);
  const number = choices.findIndex((choice) => choice.piece === piece) + 1;
  const joined = groupOf(state, piece).pieces.length;
  return joinSentences(
    t('Piece {0} of {1}: {2}.', number, choices.length, sidesOf(state.cut, piece)),
    joined > 1
      ? plural(
          t(
            'one: It is the first of {0} joined piece. | other: It is the first of {0} joined pieces.',
          ),
          joined,
        )
      : undefined,
  );
}

/** The ear gets the shape of a place, where the eye has the image to go by. */
function placeSentence(state: State): string {
  const { cut, place } = state;
  return isPlaced(groupOf(state, place))
    ? t('Over {0}, which is filled.', placeName(cut, place))
    : t('Over {0}, which needs {1}.', placeName(cut, place), sidesOf(cut, place));
}

function moveCue(before: State, after: State): Cue {
  const done = t('{0}% done.', percentDone(after));
  const next = after.cursor === undefined ? undefined : pieceSentence(after, after.cursor);
  if (after.done.length < before.done.length)
    return { sound: 'move', announcement: joinSentences(t('Undone.'), done) };
  const fits =
    after.groups.length < before.groups.length || percentDone(after) > percentDone(before);
  return fits
    ? { sound: 'point', announcement: joinSentences(t('It fits.'), done, next) }
    : { sound: 'move' };
}

function keysCue(before: State, after: State): Cue | undefined {
  if (after.cursor === undefined) return undefined;
  if (after.carrying && (!before.carrying || after.place !== before.place)) {
    const lifted = before.carrying ? undefined : t('Lifted.');
    return { sound: 'tick', announcement: joinSentences(lifted, placeSentence(after)) };
  }
  if (before.carrying && !after.carrying) return { sound: 'ouch', announcement: t('Put back.') };
  if (after.cursor === before.cursor) return undefined;
  return { sound: 'tick', announcement: pieceSentence(after, after.cursor) };
}

export function cue(before: State, after: State): Cue | undefined {
  if (after.groups !== before.groups) return moveCue(before, after);
  if (after.hint !== undefined && after.hint !== before.hint) {
    const place = t('Hint: it belongs in {0}.', placeName(after.cut, after.hint));
    return { announcement: joinSentences(pieceSentence(after, after.hint), place) };
  }
  if (after.selected.length > 0 && after.selected.length !== before.selected.length) {
    const announcement = t('Selected: {0}.', after.selected.length);
    return { sound: 'tick', announcement };
  }
  if (after.edgesOnly !== before.edgesOnly)
    return { announcement: after.edgesOnly ? t('Edge pieces only.') : t('All pieces.') };
  return keysCue(before, after);
}

export function opening(state: State): string {
  return joinSentences(titleOf(state), howToPlay(state));
}

export function titleOf({ cut, name }: State): string {
  return plural(
    t('one: “{1}”, in {0} piece. | other: “{1}”, in {0} pieces.'),
    pieceCount(cut),
    imageLabel(name),
  );
}
