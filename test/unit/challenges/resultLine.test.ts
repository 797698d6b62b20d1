import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { GAME_IDS, GAMES } from '../../../src/common/catalog';
import { playedMode } from '../../../src/common/deal';
import { gameCode } from '../../../src/common/gameCode';
import { parseResultLine, resultLine } from '../../../src/common/resultLine';

const targetOf = (text) => parseResultLine(text).deal.target;

describe('a result line', () => {
  it('tells game, mode, score, hand, hint and code', () => {
    const deal = { mode: 'portals', seed: 7 };
    assert.equal(
      resultLine({ game: 'classic', score: 57, input: 'hand' }, deal),
      `Arcade · Snake (Classic) · Portals · 57 · by hand · code ${gameCode('classic', deal)}`,
    );
    const hinted = resultLine({ game: 'puzzle', score: 80 }, { mode: '3.swap', seed: 7 }, true);
    assert.match(hinted, / · with a hint · /);
  });

  it('gives back its deal and its score, in every mode', () => {
    const modes = GAME_IDS.flatMap((game) => GAMES[game].modes.map((mode) => [game, mode]));
    const check = ([game, { id: mode, onDay }], seed, tenths) => {
      const score = playedMode(game, { mode, seed }).ranking === 'times' ? tenths * 100 : tenths;
      const deal = { mode, seed, day: onDay && seed };
      const line = resultLine({ game, score }, deal);
      assert.deepEqual(parseResultLine(`Ha! ${line}\r\n`), {
        game,
        deal: { mode, seed, target: score },
      });
    };
    const small = fc.integer({ min: 1, max: 99_999 });
    fc.assert(fc.property(fc.constantFrom(...modes), small, small, check), {
      seed: 13,
      numRuns: 500,
    });
  });

  it('of an earlier release has its score read too', () => {
    const part = { mode: 'challenge', seed: 20_813 };
    const ofPart = `Arcade challenge 2026-12-26 · Racer · Rally · 57 · 🥈 Silver · try 3 · 12-day streak · code ${gameCode('racer', part)}`;
    assert.deepEqual(parseResultLine(ofPart), { game: 'racer', deal: { ...part, target: 57 } });
    assert.equal(targetOf('Arcade · Racer · Daily challenge · 57 · code 4010-0MAC-V2'), 57);
    assert.equal(targetOf('Arcade · Racer · Standard · **57** · code 4010-0MAC-V2'), 57);
    const code = gameCode('puzzle', { mode: '3.swap', seed: 1 });
    assert.equal(targetOf(`Arcade · Picture Puzzle · 3×3, Swap · 1:05.3 · code ${code}`), 65_300);
  });

  it('has nothing to beat with a bare code, a score of 0, or only the score of an earlier line', () => {
    const earlier = 'Arcade · Racer · Standard · 9 · code 4001-5NM7-AA\n';
    for (const text of ['', 'Arcade · Racer · Standard · 0 · code ', earlier])
      assert.equal(targetOf(`${text}4010-0MAC-V2`), undefined);
  });
});
