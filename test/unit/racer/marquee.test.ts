import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { typeset } from '../../../webview/games/racer/font';
import { CRASH_MS, marquee } from '../../../webview/games/racer/marquee';

const columnOf = (step: number, x: number) =>
  marquee(52, CRASH_MS + step * 100)!
    .slice(0, -1)
    .map((row) => row[x] === 'T');

describe('Racer: the scrolling text', () => {
  it('has a different glyph, 7 dots high, for each character', () => {
    const glyphs = Array.from('GAMEOVR!0123456789', typeset);
    assert.equal(new Set(glyphs.map(String)).size, 18);
    for (const columns of glyphs) {
      assert.ok(columns.every((column) => column.length === 7));
      assert.ok(columns.slice(0, -1).every((column) => column.includes(true)));
    }
  });

  it('brings the words and the score in from the right, a column every 0.1 s', () => {
    typeset('GAME OVER! 52').forEach((column, step) => {
      assert.deepEqual(columnOf(step, 7), column);
      assert.deepEqual(columnOf(step + 0.99, 7), column);
      assert.deepEqual(columnOf(step + 7, 0), column);
    });
  });

  it('shows the crash first, and comes to rest within half a minute', () => {
    assert.equal(marquee(52, 0), undefined);
    assert.ok(marquee(52, 15_000));
    assert.equal(marquee(12_345, 30_000), undefined);
  });
});
