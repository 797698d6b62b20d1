import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { ranked } from '../../../src/common/cameraDevices';

describe('the order of cameras', () => {
  const unlikely = [
    'Integrated IR Camera: Integrate',
    'HP Wide Vision FHD Camera: HP I',
    'Integrated Camera: Integrated I (04f2:b6d9)',
    'OBS Virtual Camera',
    'Dummy video device (0x0000)',
    'Camera (NVIDIA Broadcast)',
    'Someone’s iPhone Camera',
    'DroidCam Source 3',
  ];
  const ordinary = [
    'HP Wide Vision FHD Camera: HP W',
    'Integrated Camera: Integrated C',
    'FaceTime HD Camera',
    'MacBook Air Camera',
    'OBSBOT Tiny 2',
    'Camera I',
  ];

  it('has infrared, virtual and phone cameras after any other', () => {
    for (const last of unlikely) {
      for (const first of ordinary) assert.deepEqual(ranked([last, first]), [first, last]);
    }
  });

  it('is otherwise the system’s own', () => {
    assert.deepEqual(ranked(ordinary), ordinary);
    assert.deepEqual(ranked(ordinary.toReversed()), ordinary.toReversed());
  });
});
