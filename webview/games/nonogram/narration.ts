import { t } from '@vscode/l10n';
import { imageLabel } from '../../../src/common/images';
import { plural } from '../../../src/common/language';
import { joinSentences } from '../../../src/common/text';
import { cellOf, placesOf } from '../../base/grid';
import type { Cue } from '../../ui/view';
import { linesOf } from './rules/lines';
import {
  CROSSED,
  FILLED,
  type Hint,
  isMet,
  isSolved,
  type Mark,
  markAt,
  marksIn,
  sizeOf,
  type State,
} from './rules/state';

function lineName(state: State, line: number): string {
  const size = sizeOf(state);
  return line < size ? t('Row {0}', line + 1) : t('Column {0}', line - size + 1);
}

function markName(mark: Mark): string {
  return mark === FILLED ? t('filled') : mark === CROSSED ? t('empty') : t('open');
}

function counted(mark: Mark, cells: number): string {
  if (mark === FILLED) return plural(t('one: {0} filled | other: {0} filled'), cells);
  if (mark === CROSSED) return plural(t('one: {0} empty | other: {0} empty'), cells);
  return plural(t('one: {0} open | other: {0} open'), cells);
}

export function cellLabel(state: State, place: number): string {
  const { x, y } = cellOf(sizeOf(state), place);
  return t('{0}, row {1}, column {2}', markName(markAt(state, place)), y + 1, x + 1);
}

export function clueLabel(state: State, line: number): string {
  const [name, clue] = [lineName(state, line), state.picture.clues[line]?.join(', ')];
  const runs = clue === '' || clue === undefined ? '0' : clue;
  return isMet(state, line) ? t('{0}, met: {1}', name, runs) : t('{0}: {1}', name, runs);
}

/** All that the eye takes in of a line: its clue, and its cells from the first to the last. */
export function lineSentence(state: State, line: number): string {
  const stretches =
    marksIn(state, line)
      .join('')
      .match(/(.)\1*/g) ?? [];
  const cells = stretches.map((stretch) => counted(stretch.charAt(0) as Mark, stretch.length));
  return t('{0}. Its cells: {1}.', clueLabel(state, line), cells.join(', '));
}

export function hintSentence(state: State, { line, why, run = 0, settled }: Hint): string {
  const name = lineName(state, line);
  if (settled !== undefined) {
    if (why === 'met' || why === 'unreachable') return t('{0}: these cells are empty.', name);
    const { x, y } = cellOf(sizeOf(state), settled);
    return t('Row {0}, column {1} is {2}.', y + 1, x + 1, markName(markAt(state, settled)));
  }
  return {
    mistake: t('{0} has a wrong cell.', name),
    onePlace: t('{0}: a run of {1} has only one place left.', name, run),
    overlap: t('{0}: slide a run of {1} both ways. Fill what it always covers.', name, run),
    everyWay: t('{0}: one cell is filled however its runs are fitted in.', name),
    met: t('{0} has all its runs, so cross out the rest.', name),
    unreachable: t('{0}: cross out the cells that no run can take.', name),
  }[why];
}

export function howToPlay(by: 'keys' | 'mouse' | 'finger'): string {
  return {
    keys: t('Fill the runs that the numbers give. Space fills, and X crosses out.'),
    mouse: t('Fill the runs that the numbers give. A right click crosses out.'),
    finger: t('Fill the runs that the numbers give. The corner switches to crosses.'),
  }[by];
}

export function titleOf(state: State): string {
  const { name, isPicked } = state.picture;
  const size = sizeOf(state);
  return isPicked && !isSolved(state)
    ? t('A hidden picture, at {0}.', `${size}×${size}`)
    : t('“{0}”, at {1}.', imageLabel(name), `${size}×${size}`);
}

export function opening(state: State): string {
  return joinSentences(
    titleOf(state),
    howToPlay('keys'),
    t('Arrows move. E reads out the row, N the column, and T gives a hint.'),
  );
}

export function cue(before: State, after: State): Cue | undefined {
  const { hint } = after;
  const hinting = hint && hint !== before.hint ? hintSentence(after, hint) : undefined;
  if (before.marks === after.marks) return { announcement: hinting };
  const size = sizeOf(after);
  const changed = placesOf(size).filter((place) => before.marks[place] !== after.marks[place]);
  const mark = markAt(after, changed[0] ?? 0);
  const met = linesOf(size).filter((line) => isMet(after, line) && !isMet(before, line));
  const isUndone = after.undone.length > before.undone.length;
  return {
    sound: isUndone ? 'ouch' : met.length > 0 ? 'point' : mark === FILLED ? 'move' : 'tick',
    announcement: joinSentences(
      isUndone ? t('Undone.') : undefined,
      hinting ?? `${counted(mark, changed.length)}.`,
      ...met.map((line) => t('{0} is met.', lineName(after, line))),
    ),
  };
}
