import { type Sounds, tune } from '../../ui/sound';

/** Round and wet: the snake gulps. */
const snake: Sounds = {
  tick: tune('sine', 0.05, [392]),
  move: [],
  start: tune('sine', 0.07, [392, 587], 1.5),
  point: [
    { wave: 'sine', hertz: 520, to: 170, seconds: 0.07, loudness: 2 },
    { wave: 'sine', hertz: 220, to: 640, seconds: 0.11, after: 0.06, loudness: 2 },
  ],
  feat: tune('sine', 0.06, [587, 784, 988, 1175], 1.5),
  ouch: [{ wave: 'triangle', hertz: 260, to: 110, seconds: 0.18, loudness: 2 }],
  won: tune('sine', 0.1, [392, 494, 587, 784], 1.5),
  lost: [
    { wave: 'noise', hertz: 300, seconds: 0.08, loudness: 6 },
    { wave: 'triangle', hertz: 330, to: 70, seconds: 0.45, loudness: 2 },
  ],
};

/** The square waves of an old phone. */
const classic: Sounds = {
  tick: tune('square', 0.03, [880], 0.4),
  move: [],
  start: tune('square', 0.05, [880, 1760], 0.4),
  point: tune('square', 0.035, [1319, 1976], 0.5),
  feat: tune('square', 0.045, [1047, 1319, 1568, 2093], 0.5),
  ouch: tune('square', 0.06, [196, 147], 0.7),
  won: tune('square', 0.08, [784, 784, 1047, 1319, 1568], 0.5),
  lost: tune('square', 0.1, [523, 392, 262, 131], 0.6),
};

export const SOUNDS = { snake, classic };
