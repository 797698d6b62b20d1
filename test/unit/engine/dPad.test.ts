import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { DPad } from '../../../webview/input/dPad';

function readings(...states: number[][]) {
  const dPad = new DPad();
  return states.map((axes) => dPad.read({ mapping: '', axes, buttons: [] }).join('+'));
}

describe('the D-pad of a gamepad without the standard mapping', () => {
  it('is read from a hat, which may not have reported yet', () => {
    const hat = [0, 9 / 7, -1, -3 / 7, 1 / 7, 5 / 7, 1, 23 / 7];
    assert.deepEqual(readings(...hat.map((value) => [...Array(9).fill(0), value])), [
      ...['', '', 'up', 'right', 'down', 'left', 'left+up', ''],
    ]);
  });

  it('is read from the last two axes', () => {
    const pad = (x, y) => [0.01, -0.02, -1, -1, x, y];
    assert.deepEqual(readings(pad(0, 0), pad(1, 0), pad(0, -1), pad(0, 0)), [
      '',
      'right',
      'up',
      '',
    ]);
  });

  it('is not taken from triggers at rest, or from a second stick', () => {
    assert.deepEqual(readings([0, 0, -1, -1], [0, 0, 1, -1]), ['', '']);
    assert.deepEqual(readings([0, 0, 0, 0], [0, 0, 0.4, 0], [0, 0, 1, 0]), ['', '', '']);
  });
});
