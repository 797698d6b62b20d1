import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { GAME_IDS } from '../../../src/common/catalog';
import { parseGameCode } from '../../../src/common/gameCode';
import { enterOpenRuns, runInPanel } from '../../../src/runs/formatOne';
import { replay } from '../engine/replay';
import { StandInHost } from '../../support/standInHost';
import { asJson, dealt, PLAYABLE } from '../engine/games';
import { Memory, MemoryFolder } from '../scores/samples';

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

describe('saved games', () => {
  for (const game of ['snake', 'classic', 'trail', 'puzzle', 'racer']) {
    const { rules } = PLAYABLE[game];

    it(`of format 1 open whole, and play on: ${game}`, () => {
      const { id, setup, state, started, input } = fixture(`savedGames/${game}-v1`);
      const run = runInPanel(fixture(`savedGames/${game}-v1`), new Memory());
      const deal = { mode: setup.variation, seed: setup.seed };
      assert.deepEqual(asJson(run), asJson({ id, deal, state, started, input, savedAt: 0 }));
      assert.deepEqual(v.parse(rules.schema, state), state);
      assert.equal(rules.outcome(state), undefined);
      assert.notDeepEqual(rules.advance(state, 100), state);
    });
  }

  for (const game of GAME_IDS) {
    const { rules } = PLAYABLE[game];

    it(`of format 2 open whole, and their log leads to their state: ${game}`, async () => {
      const file = fixture(`savedGames/${game}-v2`);
      const host = new StandInHost();
      await host.folder.write(`here-${game}-0.json`, JSON.stringify(file));
      const run = await host.runs.load(game);
      assert.deepEqual(run, file.run);
      assert.deepEqual(v.parse(rules.schema, run.state), run.state);
      assert.deepEqual(asJson(replay(rules, run.log)), run.state);
    });
  }

  it('of format 1 keep their image and their day', () => {
    const picture = { uri: 'file:///cat.png', name: 'cat.png' };
    const saved = {
      ...fixture('savedGames/puzzle-v1'),
      setup: { variation: '3.swap', seed: 1, day: 5, picture },
    };
    assert.deepEqual(runInPanel(saved, new Memory()).deal, {
      mode: '3.swap',
      seed: 1,
      day: 5,
      image: picture,
    });
  });

  it('are not found in other states of a panel', () => {
    for (const state of [
      undefined,
      'opened',
      null,
      7,
      { version: 1 },
      { version: 1, id: 'abcdefgh', setup: { variation: 'standard', seed: 1 } },
    ]) {
      assert.equal(runInPanel(state, new Memory()), undefined);
    }
  });
});

describe('the open runs of format 1', () => {
  async function upgrade(resetAt = 0) {
    const { workspaceState, files } = fixture('openRuns-v1');
    const workspace = new Memory({ 'scores.v1.open': [null, { at: 1 }, ...workspaceState] });
    const [host, journal] = [new StandInHost(), new MemoryFolder()];
    if (resetAt) host.store.reset(resetAt);
    await journal.write('cut-off.json', '{"result":');
    for (const [name, note] of Object.entries(files))
      await journal.write(name, JSON.stringify(note));
    const enter = () => enterOpenRuns(workspace, journal, host.scores);
    await enter();
    return { host, enter, workspace };
  }

  it('enter the ledger once, from this workspace and from closed windows', async () => {
    const { host, enter } = await upgrade();
    assert.deepEqual(
      [host.listed(), host.played('snake'), host.played('classic')],
      [[902, 901], 1, 1],
    );
    host.store.reset(1);
    await enter();
    assert.deepEqual(host.listed(), []);
  });

  it('enter it too after a reset that was dated 2099', async () => {
    assert.deepEqual((await upgrade(Date.UTC(2099, 0, 1) / 1000)).host.listed(), [902, 901]);
  });

  it('are not entered again by an end screen that comes back after a reset', async () => {
    const { host, workspace } = await upgrade();
    const { result } = fixture('openRuns-v1').workspaceState.find(({ ended }) => ended);
    const run = await host.runs.load(
      'racer',
      runInPanel({ ...fixture('savedGames/racer-v1'), id: result.id }, workspace),
    );
    host.store.reset(1);
    host.runs.save('racer', { ...run, savedAt: 1 }, 0);
    assert.deepEqual([run.result.score, host.listed()], [result.score, []]);
  });
});

describe('the codes of the first release', () => {
  it('deal the same game, in every game and mode', async () => {
    const { on, deals } = fixture('codes-v1');
    assert.equal(Object.keys(deals).length, 49);
    for (const [code, state] of Object.entries(deals)) {
      const { game, deal } = parseGameCode(code, new Date(on));
      assert.deepEqual(asJson(await dealt(game, deal)), state, code);
    }
  });
});
