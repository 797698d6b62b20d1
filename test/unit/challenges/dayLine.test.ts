import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { CHALLENGE_GAMES } from '../../../src/common/catalog';
import { dayLine } from '../../../src/common/dayLine';
import { parseResultLine } from '../../../src/common/resultLine';

const LINE = 'Arcade 2026-12-26 · 🐍 57🥇 🏁 140🥈 🧩 61 🔳 742🥉 · 12-day streak';
const RUN_LINE = 'Arcade · Racer · Standard · 9 · code 4001-5NM7-AA';
const DEALT = {
  game: 'classic',
  deal: { mode: 'challenge', seed: 20_813, target: 57, targets: [57, 140, 61, 742] },
};

const lineOf = (day, scores, medals, streak) => {
  const parts = CHALLENGE_GAMES.map((game, at) => ({ game, score: scores[at], medal: medals[at] }));
  return dayLine({ day, parts, streak });
};

describe('the line of a day', () => {
  it('tells the date, each part’s score and medal, and the streak', () => {
    assert.equal(lineOf(20_813, [57, 140, 61, 742], [3, 2, 0, 1], 12), LINE);
  });

  it('is read with three parts too', () => {
    assert.deepEqual(parseResultLine(LINE.replace(' 🔳 742🥉', '')).deal.targets, [57, 140, 61]);
  });

  it('gives back its day and its scores', () => {
    const each = (one) => fc.tuple(...CHALLENGE_GAMES.map(() => one));
    const check = (day, scores, medals, streak) => {
      const { deal } = parseResultLine(lineOf(day, scores, medals, streak));
      assert.deepEqual([deal.seed, deal.targets], [day, scores]);
    };
    const property = fc.property(
      fc.nat(99_999),
      each(fc.nat(9999)),
      each(fc.nat(3)),
      fc.nat(),
      check,
    );
    fc.assert(property, { seed: 23, numRuns: 300 });
  });

  it('is read however a chat has passed it on', () => {
    for (const text of [
      `> Look: ${LINE}!\r\n`,
      `**${LINE.replace('57', '**57**')}**`,
      LINE.replace('🐍', ':snake:').replace('🥇', ':1st_place_medal:'),
      LINE.replace(/\p{Extended_Pictographic}/gu, '?'),
      LINE.replaceAll(' ', '\u00a0').replaceAll('·', '•'),
      LINE.replace(' · 12-day streak', ''),
      `${RUN_LINE} ${LINE.replace('26 ·', '25 ·')} ${LINE}`,
    ])
      assert.deepEqual(parseResultLine(text), DEALT, text);
  });

  it('gives way to a later line of one run', () => {
    assert.equal(parseResultLine(`${LINE} ${RUN_LINE}`).deal.target, 9);
  });

  it('deals nothing for a date that does not exist', () => {
    for (const date of ['2026-02-30', '1969-12-31', '9999-12-31'])
      assert.ok('fault' in parseResultLine(LINE.replace('2026-12-26', date)), date);
  });
});
