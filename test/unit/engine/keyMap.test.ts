import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { directionOf, meaningOf } from '../../../webview/input/keyMap';

describe('keys', () => {
  it('steer by their position, whatever is printed on them', () => {
    assert.equal(directionOf({ code: 'KeyW', key: 'z' }), 'up');
    assert.equal(directionOf({ code: 'KeyA', key: 'q' }), 'left');
    assert.equal(directionOf({ code: 'KeyJ', key: 'о' }), 'down');
    assert.equal(directionOf({ code: 'Numpad6', key: 'ArrowRight' }), 'right');
    assert.equal(directionOf({ code: 'KeyZ', key: 'w' }), undefined);
  });

  it('command by their letter, or by position on a layout without Latin letters', () => {
    assert.equal(meaningOf({ code: 'KeyO', key: 'R' }, false).letter, 'r');
    assert.equal(meaningOf({ code: 'KeyR', key: 'к' }, false).letter, 'r');
  });

  it('pause with Space, unless the game takes it', () => {
    assert.equal(meaningOf({ code: 'Space', key: ' ' }, false), 'pause');
    assert.equal(meaningOf({ code: 'Space', key: ' ' }, true).type, 'confirm');
  });

  it('leave the rest to the editor', () => {
    for (const key of ['F1', 'Tab', '1', 'Shift']) {
      assert.equal(meaningOf({ code: key, key }, false), undefined);
    }
  });
});
