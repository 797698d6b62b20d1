import { type Note, type Sounds, tune } from '../../ui/sound';

const tap = (hertz: number, loudness: number, after = 0): Note => ({
  wave: 'noise',
  hertz,
  seconds: 0.018,
  after,
  loudness,
});
const thud = (hertz: number, after = 0): Note => ({
  wave: 'sine',
  hertz,
  to: hertz / 2,
  seconds: 0.06,
  after,
  loudness: 1.6,
});

/** Cardboard on a table. A piece that fits catches on its neighbour's edge, and then clicks home. */
export const SOUNDS: Sounds = {
  tick: [tap(2000, 2)],
  move: [tap(800, 3), thud(130)],
  start: [0, 0.05, 0.08, 0.14].map((after) => tap(1200 + 6000 * after, 2, after)),
  point: [tap(2200, 3), tap(4200, 7, 0.028), thud(260, 0.028)],
  feat: tune('sine', 0.12, [1175, 1568]),
  ouch: [thud(110), thud(90, 0.09)],
  won: [tap(4200, 7), thud(260), ...tune('sine', 0.16, [587, 740, 880, 1175, 1480])],
  lost: [],
};
