import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { directionOf, meaningOf } from '../../../webview/input/keyMap';

const NONE = { space: false, letters: [] };

describe('keys', () => {
  it('steer by their position, whatever is printed on them', () => {
    assert.equal(directionOf({ code: 'KeyW', key: 'z' }), 'up');
    assert.equal(directionOf({ code: 'KeyA', key: 'q' }), 'left');
    assert.equal(directionOf({ code: 'KeyJ', key: 'о' }), 'down');
    assert.equal(directionOf({ code: 'Numpad6', key: 'ArrowRight' }), 'right');
    assert.equal(directionOf({ code: 'KeyZ', key: 'w' }), undefined);
  });

  it('command by their letter, or by position on a layout without Latin letters', () => {
    assert.equal(meaningOf({ code: 'KeyO', key: 'R' }, NONE).letter, 'r');
    assert.equal(meaningOf({ code: 'KeyR', key: 'к' }, NONE).letter, 'r');
  });

  it('command by position under an input method, and on a key that types a mark', () => {
    for (const key of ['Process', 'ी', 'Unidentified'])
      assert.equal(meaningOf({ code: 'KeyR', key }, NONE).letter, 'r');
    assert.equal(meaningOf({ code: 'Space', key: 'Process' }, NONE).type, 'pause');
  });

  it('do not command by position on a Latin layout that has the letter elsewhere', () => {
    for (const key of ["'", 'é', 'Dead'])
      assert.equal(meaningOf({ code: 'KeyQ', key }, NONE), undefined);
  });

  it('carry both a direction and a letter, unless the letter is the game’s own', () => {
    const dvorakT = { code: 'KeyK', key: 't' };
    assert.deepEqual(meaningOf(dvorakT, NONE), {
      input: 'keys',
      type: 'press',
      direction: 'up',
      letter: 't',
    });
    assert.equal(meaningOf(dvorakT, { ...NONE, letters: ['t'] }).type, 'letter');
  });

  it('pause with Space, unless the game takes it', () => {
    assert.equal(meaningOf({ code: 'Space', key: ' ' }, NONE).type, 'pause');
    assert.equal(meaningOf({ code: 'Space', key: ' ' }, { ...NONE, space: true }).type, 'confirm');
  });

  it('leave the rest to the editor', () => {
    for (const key of ['F1', 'Tab', '1', 'Shift']) {
      assert.equal(meaningOf({ code: key, key }, NONE), undefined);
    }
  });
});
