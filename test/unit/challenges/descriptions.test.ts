import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { describeDeal } from '../../../src/challenges/descriptions';
import { parseResultLine } from '../../../src/common/resultLine';
import { useDate } from '../../support/date';

describe('what Play from Code says of a line', () => {
  const setDate = useDate();
  const dayLine = parseResultLine('Arcade 2026-12-25 · 🐍 57🥇 🏁 140🥈 🧩 0 · 2-day streak');

  it('names the game and mode that a code deals', () => {
    const deal = { mode: '4.slide', seed: 1 };
    assert.match(describeDeal({ game: 'puzzle', deal }), /^Picture Puzzle: 4×4, Slide\./);
  });

  it('names each part’s score to beat, and says if the day is another', () => {
    setDate('2026-12-25T23:00Z', 'UTC');
    assert.match(describeDeal(dayLine), /^It is today's .* Beat Snake \(Classic\) 57, Racer 140\./);
    setDate('2026-12-25T23:00Z', 'Asia/Tokyo');
    assert.match(describeDeal(dayLine), /2026-12-25, which counts as an ordinary game/);
  });

  it('does not go by the server’s date in a new profile', () => {
    setDate('2026-12-26T03:00Z');
    assert.match(describeDeal(dayLine), /^It is the challenge of 2026-12-25\. Beat/);
  });
});
