import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { ending, interlude, result, stats } from '../../../webview/games/puzzle/progress';
import { rules } from '../../../webview/games/puzzle/rules';
import { levelOf, statusOf, type State } from '../../../webview/games/puzzle/rules/state';
import { placesOf } from '../../../webview/base/grid';
import {
  dealLevels,
  act,
  afterPreview,
  click,
  FILE,
  followHint,
  levelsOn,
  looksFrom,
  solveUnaided,
} from './support';

const LOGO = () => looksFrom('aaabcdaaa');
const single = (levels = levelsOn(), mode = '3.swap') =>
  dealLevels(levels, { mode, seed: 1, image: FILE });
const campaign = (levels = levelsOn()) => dealLevels(levels, { mode: 'campaign', seed: 1 });

const solveIn = (state: State, ms: number) => solveUnaided(rules.advance(afterPreview(state), ms));
const goOn = (state: State) => act(state, { type: 'goOn' });
const shown = (state: State) => stats(state).map(({ label, value }) => `${label} ${value}`);
const saved = (state: State) => v.parse(rules.schema, JSON.parse(JSON.stringify(state)));

describe('A single picture', () => {
  it('is shown whole first, with the clock stopped and the tiles out of reach', async () => {
    const state = rules.advance(await single(), 1000);
    assert.equal(interlude(state)?.phase, 'ready');
    assert.equal(click(state, 0, 1), state);
    assert.deepEqual(shown(rules.advance(state, 1000)), ['Time 0:00', 'Moves 0', 'Par 9']);
  });

  it('records its time, moves and name only once it is solved', async () => {
    const dealt = await single();
    assert.equal(result(rules.advance(afterPreview(dealt), 5000)), undefined);
    const solved = rules.advance(solveIn(dealt, 612_345.4), 1000);
    assert.deepEqual(result(solved), {
      score: 612_345,
      moves: 9,
      image: 'cat.png',
      unranked: false,
    });
    assert.deepEqual(ending(solved), {
      title: 'Congratulations',
      text: '9 moves, the fewest possible.',
      stars: 3,
      isWin: true,
      hinted: false,
    });
  });

  it('sets no record after a hint, even one that was undone', async () => {
    const solved = solveUnaided(act(followHint(afterPreview(await single())), { type: 'undo' }));
    assert.equal(result(solved)?.unranked, true);
    assert.match(ending(solved).text!, /hints/);
  });

  it('sets no record when tiles look alike, and says so from the start', async () => {
    assert.match(interlude(await single(levelsOn(LOGO))).text, /look alike/);
    const solved = solveIn(await single(levelsOn(LOGO)), 1000);
    assert.equal(result(solved)?.unranked, true);
    assert.match(ending(solved).text!, /look alike/);
  });

  it('has no par beyond 3×3', async () => {
    assert.deepEqual(shown(await single(levelsOn(), '6.slide')), ['Time 0:00', 'Moves 0']);
  });

  it('is drawn from the seed when there is no file', async () => {
    assert.deepEqual(levelOf(await dealLevels(levelsOn(), { mode: '4.swap', seed: 77 })).picture, {
      drawn: 77,
    });
  });

  it('is refused at a size where all its tiles look the same', async () => {
    const chequered = levelsOn((size) => (size === 3 ? placesOf(size).fill(0) : placesOf(size)));
    await assert.rejects(single(chequered), {
      message: /cat\.png.*3×3.*another size/,
      instead: '4.swap',
    });
  });
});

describe('The campaign', () => {
  it('sums the seconds left of 90, 60 and 30', async () => {
    const first = solveIn(await campaign(), 20_000);
    assert.deepEqual([interlude(first)?.title, rules.score(first)], ['Congratulations', 70]);
    const second = solveIn(goOn(rules.advance(first, 5000)), 15_500);
    assert.deepEqual(shown(second), [
      'Level 2/3',
      'Time left 0:45',
      'Moves 9',
      'Par 9',
      'Score 115',
    ]);
    assert.equal(rules.outcome(second), undefined);
    const third = solveIn(goOn(second), 29_999);
    assert.deepEqual(
      [rules.outcome(third), result(third)],
      ['won', { score: 116, levels: 3, unranked: false }],
    );
  });

  it('offers a level again when the time is up, for no seconds', async () => {
    const second = afterPreview(goOn(solveIn(await campaign(), 10_000)));
    assert.equal(statusOf(rules.advance(second, 59_999)), 'solving');
    const late = rules.advance(click(second, 0, 1), 60_000);
    assert.equal(interlude(late)?.title, "Time's up");
    assert.equal(solveUnaided(late), late);
    assert.deepEqual(goOn(late).board, second.board);
    const retried = solveIn(goOn(late), 1000);
    assert.deepEqual([retried.level, rules.score(retried)], [1, 80]);
    assert.equal(rules.score(solveIn(goOn(retried), 10_000)), 100);
  });

  it('starts with one image, and takes the others for the levels that have not begun', async () => {
    const levels = levelsOn();
    const dealt = await campaign(levels);
    const fill = { type: 'fill', levels: await levels.filled(dealt) };
    const names = (state) => state.levels.map(({ name }) => name);
    const filled = act(dealt, fill);
    assert.deepEqual(names(filled), ['cat.png', '2.png', '3.png']);
    assert.deepEqual(
      [filled.levels[0], filled.levels[2].deal],
      [dealt.levels[0], dealt.levels[2].deal],
    );
    assert.ok(filled.levels.every(({ isStandIn }) => !isStandIn));
    const late = act(goOn(solveIn(dealt, 1000)), fill);
    assert.deepEqual(names(late), ['cat.png', names(dealt)[1], '3.png']);
  });

  it('cannot skip a level', async () => {
    const state = afterPreview(await campaign());
    assert.equal(goOn(state), state);
  });

  it('stays unranked after a hint or alike tiles in an earlier level', async () => {
    const hinted = solveUnaided(followHint(afterPreview(await campaign())));
    assert.equal(result(goOn(hinted))?.unranked, true);
    const { levels, ...dealt } = await campaign();
    const saved = { ...dealt, levels: levels.with(0, { ...levels[0], alike: true }) };
    assert.equal(result(goOn(solveIn(saved, 0)))?.unranked, true);
  });
});

describe('A saved puzzle', () => {
  const midGame = async (levels = levelsOn()) =>
    saved(followHint(rules.advance(afterPreview(await single(levels, '3.slide')), 4000)));

  it('gets its image back', async () => {
    const [state, levels] = [await midGame(), levelsOn()];
    await levels.load(state);
    assert.equal(levels.imageOf(levelOf(state)).canvas().height, 200);
  });

  it('is refused when it makes no sense', async () => {
    const state = await midGame();
    const broken = [
      { level: 1 },
      { cursor: 9 },
      { done: [{ from: 0, to: 40 }] },
      { board: { ...state.board, tiles: state.board.tiles.with(0, state.board.tiles[1]!) } },
      { board: { ...state.board, looks: [0] } },
    ];
    for (const change of broken)
      assert.ok(!v.is(rules.schema, { ...state, ...change }), JSON.stringify(change));
  });
});
