import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import {
  describeDailyBest,
  describeDeal,
  describeStreak,
} from '../../../src/challenges/descriptions';

describe('descriptions of challenges', () => {
  it('names the game and mode that a code deals', () => {
    const deal = { mode: '4.slide', seed: 1 };
    assert.match(describeDeal({ game: 'puzzle', deal }), /^Picture Puzzle: 4×4, Slide\./);
  });

  it('warns that the challenge of another day counts as an ordinary game', () => {
    const deal = { game: 'racer', deal: { mode: 'daily', seed: 20812 } };
    assert.match(describeDeal(deal), /2026-12-25, which counts as an ordinary game/);
  });

  it("lists today's best for each input, and no other table's", () => {
    const standard = { mode: 'standard', input: 'keys', score: 99 };
    const daily = [
      { mode: 'challenge', input: 'hand', score: 12 },
      { mode: 'challenge', input: 'keys', score: 42 },
    ];
    assert.equal(describeDailyBest({ bests: [standard] }), 'No score yet today');
    assert.equal(
      describeDailyBest({ bests: [standard, ...daily] }),
      'Best today: 12 (Hand), 42 (Keys)',
    );
  });

  it('counts the streak in days', () => {
    assert.deepEqual(
      [0, 1, 2].map((streak) => describeStreak({ streak })),
      ['Play any part to start a streak', 'Streak: 1 day', 'Streak: 2 days'],
    );
  });
});
