import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { controls } from '../../../webview/games/racer/controls';
import { act, advance, type Race } from '../../../webview/games/racer/rules';
import type { Action } from '../../../webview/input/actions';
import { DIRECTIONS } from '../../../webview/base/geometry';
import { columnsAfter, hold, raceAt, tap } from './driving';

const palm = (x: number, fist = false): Action => ({
  input: 'hand',
  type: 'palm',
  at: { x, y: 4 },
  fist,
});
const mouse = (type: 'grab' | 'point' | 'drop', x: number, y = 7): Action => ({
  input: 'mouse',
  type,
  at: { x, y },
});

function hear(race: Race, action: Action) {
  const intent = controls(action, race);
  return intent ? act(race, intent) : race;
}

/** The race after each action in turn. */
const follow = (race: Race, ...actions: Action[]) =>
  actions.map((action) => (race = hear(race, action)));

describe('Racer: controls', () => {
  it('answers every steering key, so that any of them starts the race', () => {
    for (const direction of DIRECTIONS) {
      assert.ok(controls({ input: 'keys', type: 'press', direction }, raceAt(0)), direction);
    }
  });

  it('moves toward a pointer no faster than a held key, however often it reports', () => {
    let pointed = raceAt(0, 1);
    let keyed = hold(pointed, 'right');
    for (let ms = 0; ms < 400; ms += 10) {
      pointed = advance(hear(pointed, mouse('point', 99)), 10);
      keyed = advance(keyed, 10);
      assert.equal(pointed.column, keyed.column);
    }
    assert.equal(pointed.column, 6);
  });

  it('stops in the touched lane, even after a short tap', () => {
    const [, tapped] = follow(raceAt(0, 6), mouse('grab', 2.5), mouse('drop', 2.5));
    assert.equal(advance(tapped!, 1000).column, 2);
  });

  it('waits for an obstacle alongside, unless the pointer has come back', () => {
    const start = raceAt(20, 2, { row: 20, first: 3, last: 4 });
    const [across, back] = follow(start, palm(5.5), palm(2.5));
    assert.deepEqual(columnsAfter(across!, 499, 1, 400), [2, 3, 5]);
    assert.deepEqual(columnsAfter(back!, 500, 400), [2, 2]);
  });

  it('boosts while the far half is pressed, and not on hover', () => {
    const strokes = [
      mouse('point', 4, 1),
      mouse('grab', 4),
      mouse('point', 4, 1),
      mouse('drop', 4, 1),
    ];
    const boosts = follow(raceAt(0), ...strokes).map(({ boost }) => boost);
    assert.deepEqual(boosts, [false, false, true, false]);
  });

  it('keeps its lane while a palm trembles on the line between two', () => {
    const places = [4.5, 5.1, 4.9, 5.3, 5.4, 4.9, 5.1, 4.7, 4.6];
    const columns = follow(raceAt(0), ...places.map((x) => palm(x))).map(({ column }) => column);
    assert.deepEqual(columns, [4, 4, 4, 4, 5, 5, 5, 5, 4]);
  });

  it('boosts on a fist, which neither swerves the car nor keeps it from steering', () => {
    const hand = [palm(5.3), palm(5.47, true), palm(5.4), palm(5), palm(5.6, true)];
    const seen = follow(hear(raceAt(0), palm(4.5)), ...hand);
    assert.deepEqual(
      seen.map(({ boost }) => boost),
      [false, true, false, false, true],
    );
    assert.deepEqual(
      seen.map(({ column }) => column),
      [4, 4, 4, 4, 5],
    );
  });

  it('takes no notice of the fingertip or a pinch', () => {
    for (const type of ['point', 'grab', 'drop'] as const) {
      assert.equal(controls({ input: 'hand', type, at: { x: 1, y: 1 } }, raceAt(0)), undefined);
    }
  });

  it('forgets the palm and its fist when a key takes over', () => {
    const race = advance(tap(hear(raceAt(0), palm(4.5, true)), 'left'), 400);
    assert.deepEqual([race.column, race.boost], [3, false]);
  });
});
