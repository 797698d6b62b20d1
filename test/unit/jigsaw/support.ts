import fc from 'fast-check';
import { JIGSAW } from '../../../src/common/games/jigsaw';
import { DIRECTIONS, minus, plus } from '../../../webview/base/geometry';
import { deal, rules } from '../../../webview/games/jigsaw/rules';
import { cutFor, homeOf, neighboursOf } from '../../../webview/games/jigsaw/rules/cut';
import { FIRST_LID } from '../../../webview/games/jigsaw/rules/look';
import { groupOf, looseGroups, spotOf } from '../../../webview/games/jigsaw/rules/state';

export const seeded = (numRuns) => ({ seed: 20261229, numRuns });
export const COUNTS = JIGSAW.modes.map(({ id }) => Number(id));
export const aspects = fc.double({ min: -1, max: 1, noNaN: true }).map((power) => 4 ** power);

export const cuts = (counts = COUNTS) =>
  fc
    .tuple(fc.constantFrom(...counts), aspects, fc.nat(2 ** 25 - 1))
    .map((parts) => cutFor(...parts));

export const dealOf = (cut = cutFor(12, 4 / 3, 1), panelAspect = 1.5) =>
  deal({ picture: { drawn: 0 }, name: 'Test' }, cut, { aspect: panelAspect, lid: FIRST_LID });

export const act = (state, ...intents) => intents.reduce(rules.act, state);

export const drag = (state, piece, to, reach = 220) =>
  act(state, { type: 'grab', piece, at: spotOf(state, piece) }, { type: 'drop', at: to, reach });

export const band = (state, from, to, adds = false) =>
  act(state, { type: 'grab', at: from, adds }, { type: 'drop', at: to, reach: 0 });

export const place = (state, piece) => drag(state, piece, homeOf(state.cut, piece));

/** Where a piece has to go to fit the group of another. */
export const beside = (state, piece, other) =>
  plus(homeOf(state.cut, piece), groupOf(state, other).offset);

const near = (most) =>
  fc.record({ x: fc.integer({ min: -most, max: most }), y: fc.integer({ min: -most, max: most }) });

/** What a player may do next, as a function of the state. Many drops are near a fit. */
export const moves = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(
        fc.nat(),
        fc.nat(),
        fc.constantFrom('home', 'neighbour', 'stranger', 'far'),
        near(300),
        near(200_000),
      )
      .map(([first, second, goal, miss, far]) => (state) => {
        const loose = looseGroups(state).flatMap(({ pieces }) => pieces);
        if (loose.length === 0) return state;
        const piece = loose[first % loose.length];
        const neighbours = neighboursOf(state.cut, piece);
        const to = {
          home: homeOf(state.cut, piece),
          neighbour: beside(state, piece, neighbours[second % neighbours.length]),
          stranger: beside(state, piece, loose[second % loose.length]),
          far,
        }[goal];
        return drag(state, piece, minus(to, miss));
      }),
  },
  fc.tuple(near(9000), near(9000)).map(
    ([from, to]) =>
      (state) =>
        band(state, from, to),
  ),
  fc
    .oneof(
      fc.record({ type: fc.constantFrom('pick', 'undo', 'hint', 'edges') }),
      fc.record({ type: fc.constant('step'), direction: fc.constantFrom(...DIRECTIONS) }),
      fc.record({ type: fc.constant('gather'), aspect: aspects }),
    )
    .map((intent) => (state) => act(state, intent)),
);

/** Every state of a game of random moves. */
export const games = fc
  .tuple(cuts([12, 24]), aspects, fc.array(moves, { minLength: 20, maxLength: 50 }))
  .map(([cut, aspect, all]) =>
    all.reduce((states, move) => [...states, move(states.at(-1))], [dealOf(cut, aspect)]),
  );
