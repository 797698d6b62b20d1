import { type Note, type Sounds, tune } from '../../ui/sound';

const SLIDE: Note = { wave: 'noise', hertz: 700, to: 1100, seconds: 0.09, loudness: 2 };
const knock = (hertz: number, after = 0): Note => ({
  wave: 'triangle',
  hertz,
  to: 0.8 * hertz,
  seconds: 0.06,
  after,
  loudness: 2,
});

/** Wooden tiles, and a marimba. */
export const SOUNDS: Sounds = {
  tick: [knock(880)],
  move: [SLIDE, knock(330, 0.07)],
  start: tune('triangle', 0.07, [523, 784]),
  point: [SLIDE, knock(330, 0.07), { wave: 'sine', hertz: 1047, seconds: 0.25, after: 0.08 }],
  feat: tune('triangle', 0.06, [784, 988, 1175, 1568]),
  ouch: [],
  won: tune('triangle', 0.1, [523, 659, 784, 1047]),
  lost: tune('triangle', 0.13, [392, 311, 262], 1.5),
};
