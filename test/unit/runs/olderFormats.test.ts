import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, describe, it } from 'mocha';
import * as v from 'valibot';
import { dayOf, useTimeZone } from '../../../src/common/calendar';
import { challengeOn } from '../../../src/common/challenge';
import { parseGameCode } from '../../../src/common/gameCode';
import { sidebarRows } from '../../../src/scores/rows';
import { knownPart, readScoreFile, writeScoreFile } from '../../../src/scores/scoreFile';
import { progressOf } from '../../../src/scores/standings';
import { triesOn } from '../../../src/scores/tries';
import { newProfile, StandInHost } from '../../support/standInHost';
import { asJson, dealt, PLAYABLE } from '../engine/games';
import { replay } from '../engine/replay';
import { svg } from '../images/samples';
import { ended, result } from '../scores/samples';

const GAMES_OF_FORMAT_2 = ['classic', 'jigsaw', 'puzzle', 'racer', 'snake', 'trail'];

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

async function fill(folder, files) {
  for (const [name, content] of Object.entries(files))
    await folder.write(name, typeof content === 'string' ? content : JSON.stringify(content));
}

/** The state is as it was stored, and the log leads to it. */
function assertWhole(game, run, stored) {
  const { rules } = PLAYABLE[game];
  const { history, peeking, ...rest } = stored.state;
  const state = game === 'jigsaw' ? { ...rest, moves: 0, selected: [] } : { ...rest, peeking };
  const expected = asJson(history ? { ...state, done: history, undone: [] } : state);
  assert.deepEqual([run.id, asJson(v.parse(rules.schema, run.state))], [stored.id, expected]);
  if (!stored.log) return;
  const start = v.parse(rules.schema, run.log.start);
  // A jigsaw now counts its moves, and the groups of one step are in no order.
  const plain = ({ done, ...rest }) => ({
    ...rest,
    moves: undefined,
    done: done?.map((step) => (step.length ? new Set(step) : step)),
  });
  assert.deepEqual(plain(asJson(replay(rules, { ...run.log, start }))), plain(expected));
}

describe('saved games', () => {
  for (const game of ['snake', 'classic', 'trail', 'puzzle', 'racer']) {
    it(`of format 1 reach the shelf whole: ${game}`, async () => {
      const [host, stored] = [new StandInHost(), fixture(`savedGames/${game}-v1`)];
      await host.recover(game, stored);
      const run = (await host.nextWindow()).latest(game);
      assertWhole(game, run, stored);
      assert.deepEqual(
        [run.deal, run.input, host.shelf.shelved().length],
        [{ mode: stored.setup.variation, seed: stored.setup.seed }, stored.input, 1],
      );
    });
  }

  for (const name of ['nonogram', 'nonogram-image']) {
    it(`of format 3 open whole: ${name}`, async () => {
      const host = new StandInHost();
      const text = readFileSync(`test/fixtures/savedGames/${name}-v3.jsonl`, 'utf8');
      await fill(host.profile.shelf, { 'run.jsonl': text });
      const [head, body] = text.split('\n', 2).map((line) => JSON.parse(line));
      assertWhole('nonogram', (await host.nextWindow()).latest('nonogram'), { ...head, ...body });
    });
  }

  for (const game of GAMES_OF_FORMAT_2) {
    it(`of format 2 move to the shelf whole, and so do those of format 3: ${game}`, async () => {
      const [host, file] = [new StandInHost(), fixture(`savedGames/${game}-v2`)];
      await fill(host.profile.savedRuns, { [`here-${game}-0.json`]: file });
      await host.older.shelveSavedRuns(host.shelf);
      assertWhole(game, (await host.nextWindow()).latest(game), file.run);
      assert.deepEqual(await host.profile.savedRuns.names(), []);

      const later = new StandInHost();
      const text = readFileSync(`test/fixtures/savedGames/${game}-v3.jsonl`, 'utf8');
      await fill(later.profile.shelf, { 'run.jsonl': text });
      assertWhole(game, (await later.nextWindow()).latest(game), file.run);
    });
  }

  it('of format 2 stay where they are while they cannot be read, or cannot be shelved', async () => {
    const host = new StandInHost();
    const files = { 'here-racer-0.json': fixture('savedGames/racer-v2'), 'here-trail-1.json': '{' };
    await fill(host.profile.savedRuns, files);
    const { write } = host.profile.shelf;
    host.profile.shelf.write = () => Promise.reject(new Error('No space left'));
    await host.older.shelveSavedRuns(host.shelf);
    assert.deepEqual(await host.profile.savedRuns.names(), Object.keys(files));
    assert.deepEqual(host.told.unreadable, ['here-trail-1.json']);
    host.profile.shelf.write = write;
    await host.shelf.flush();
  });

  it('of format 1 keep their image and their day', async () => {
    const [host, picture] = [new StandInHost(), { uri: 'file:///cat.png', name: 'cat.png' }];
    const setup = { variation: '3.swap', seed: 1, day: 5, picture };
    await host.recover('puzzle', { ...fixture('savedGames/puzzle-v1'), setup });
    assert.deepEqual(host.latest('puzzle').deal, {
      mode: '3.swap',
      seed: 1,
      day: 5,
      image: picture,
    });
  });

  it('are not found in other states of a panel', async () => {
    const host = new StandInHost();
    const bare = { version: 1, id: 'abcdefgh', setup: { variation: 'standard', seed: 1 } };
    for (const state of [undefined, 'opened', null, 7, { version: 1 }, bare, [bare]])
      await host.recover('racer', state);
    assert.deepEqual(host.shelf.all(), []);
  });
});

describe('a profile with scores 1, saved runs 2 and ghosts 1', () => {
  const stored = fixture('savedRuns-v2-ghosts-v1');
  afterEach(() => useTimeZone(undefined));

  async function upgraded() {
    useTimeZone('UTC');
    const profile = newProfile();
    profile.memory.state = stored.globalState;
    profile.files['file:///work/hills.png'] = svg('', '');
    for (const folder of ['savedRuns', 'ghosts']) await fill(profile[folder], stored[folder]);
    const host = new StandInHost(profile);
    await host.older.shelveSavedRuns(host.shelf);
    return host.nextWindow();
  }

  it('shows the same scores, medals, tries and streak', async () => {
    const [{ ledger }, on] = [(await upgraded()).store, new Date(stored.on)];
    const rowsIn = (row) => [row, ...row.children.flatMap(rowsIn)];
    const said = sidebarRows(ledger, on, 'en')
      .flatMap(rowsIn)
      .map(({ spoken }) => spoken);
    // That release had rows for the challenge and for unplayed games, and other words around these.
    const FACTS =
      /\d+ (played|tries|of 3 levels)|(?<=Best |Today |Latest |Place \d: |^)\d+(?=,|$)/g;
    const factsIn = (rows) => rows.map((row) => row.match(FACTS)).filter(Boolean);
    assert.deepEqual(factsIn(said), factsIn(stored.sidebar));
    const { streak, parts } = challengeOn(progressOf(ledger, dayOf(on)), dayOf(on));
    assert.deepEqual(
      [streak, parts.map(({ tries }) => tries), parts[2].medal],
      [3, [0, 2, 2, 0], 3],
    );
  });

  it('completes a day that it began with three parts, and a later one with four', async () => {
    const { store } = await upgraded();
    const today = dayOf(new Date(stored.on));
    let runs = 0;
    const play = (game, day) =>
      store.enter([
        ended(result(++runs, 5, { game, mode: 'challenge', day, medal: 0 }), 86_400 * day),
      ]);
    const week = (ledger = store.ledger) =>
      challengeOn(progressOf(ledger, today + 1), today + 1)
        .week.slice(-2)
        .map(({ played }) => played);
    assert.deepEqual(week(), ['some', 'none']);
    play('classic', today);
    for (const game of ['classic', 'racer', 'puzzle']) play(game, today + 1);
    const exported = readScoreFile(Buffer.from(writeScoreFile(store.ledger))).ledger;
    assert.deepEqual([week(), week(knownPart(exported))], Array(2).fill(['all', 'some']));
    play('nonogram', today + 1);
    assert.deepEqual(week(), ['all', 'all']);
  });

  it('has each game’s run, with a copy of its image, and counts none again at its end', async () => {
    const host = await upgraded();
    const games = host.shelf.shelved().map(({ game }) => game);
    assert.deepEqual(games.sort(), GAMES_OF_FORMAT_2);
    assert.deepEqual(await host.profile.images.names(), [host.latest('jigsaw').deal.image.digest]);
    host.shelf.save('racer', { ...host.latest('racer'), phase: 'over' });
    const { tries: count } = triesOn(
      host.store.ledger.tries,
      'racer',
      host.latest('racer').deal.day,
    );
    assert.deepEqual([host.played('racer'), count], [5, 2]);
  });

  it('has its ghosts', async () => {
    const { ghosts } = await upgraded();
    for (const [name, file] of Object.entries(stored.ghosts)) {
      const { game, deal } = parseGameCode(name.split('.')[2], new Date(stored.on));
      const { score, log } = await ghosts.find(game, deal);
      assert.deepEqual(
        [score, PLAYABLE[game].rules.score(replay(PLAYABLE[game].rules, log))],
        [file.score, file.score],
      );
    }
  });
});

describe('the open runs of format 1', () => {
  async function upgrade(resetAt = 0) {
    const { workspaceState, files } = fixture('openRuns-v1');
    const host = new StandInHost();
    host.workspace.state = { 'scores.v1.open': [null, { at: 1 }, ...workspaceState] };
    if (resetAt) host.store.reset(resetAt);
    await fill(host.profile.openRuns, { 'cut-off.json': '{"result":', ...files });
    await host.older.enterOpenRuns();
    return host;
  }

  it('enter the ledger once, from this workspace and from closed windows', async () => {
    const host = await upgrade();
    assert.deepEqual(
      [host.listed(), host.played('snake'), host.played('classic')],
      [[902, 901], 1, 1],
    );
    host.store.reset(1);
    await host.older.enterOpenRuns();
    assert.deepEqual(host.listed(), []);
  });

  it('enter it too after a reset that was dated 2099', async () => {
    assert.deepEqual((await upgrade(Date.UTC(2099, 0, 1) / 1000)).listed(), [902, 901]);
  });

  it('are not entered again by an end screen that comes back after a reset', async () => {
    const host = await upgrade();
    const { result } = fixture('openRuns-v1').workspaceState.find(({ ended }) => ended);
    await host.recover('racer', { ...fixture('savedGames/racer-v1'), id: result.id, quit: true });
    host.store.reset(1);
    host.shelf.save('racer', { ...host.latest('racer'), result });
    assert.deepEqual(host.listed(), []);
  });
});

describe('the codes of the first release', () => {
  it('deal the same game, in every game and mode', async () => {
    const { on, deals } = fixture('codes-v1');
    assert.equal(Object.keys(deals).length, 49);
    for (const [code, state] of Object.entries(deals)) {
      const { game, deal } = parseGameCode(code, new Date(on));
      // A code holds no image, and a campaign picks its later ones as it starts.
      const plain = (all) =>
        JSON.stringify(all, (key, value) =>
          /^(picture|name|aspect|isStandIn)$/.test(key) ? undefined : value,
        );
      assert.deepEqual(JSON.parse(plain(await dealt(game, deal))), JSON.parse(plain(state)), code);
    }
  });
});
