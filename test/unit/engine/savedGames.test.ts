import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import { GAME_IDS, GAMES } from '../../../src/common/catalog';
import { readSavedRun } from '../../../webview/engine/savedRun';

describe('saved games of format 1', () => {
  for (const game of GAME_IDS) {
    it(`open whole, and play on: ${game}`, async () => {
      const stored = JSON.parse(readFileSync(`test/fixtures/savedGames/${game}-v1.json`, 'utf8'));
      const module = await import(`../../../webview/games/${GAMES[game].folder}/rules`);
      const rules = module.rules ?? module;
      assert.deepEqual(readSavedRun(stored, rules.schema), stored);
      assert.equal(rules.outcome(stored.state), undefined);
      assert.notDeepEqual(rules.advance(stored.state, 100), stored.state);
    });
  }
});
