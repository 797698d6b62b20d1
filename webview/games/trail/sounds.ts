import { type Note, type Sounds, tune } from '../../ui/sound';

const bite = (after: number, hertz: number): Note => ({
  wave: 'noise',
  hertz,
  seconds: 0.06,
  after,
  loudness: 4,
});

/** Two bites of a doughnut, and a slide whistle. */
export const SOUNDS: Sounds = {
  tick: tune('sine', 0.05, [698]),
  move: [],
  start: [{ wave: 'sine', hertz: 440, to: 1047, seconds: 0.2 }],
  point: [
    bite(0, 1500),
    bite(0.08, 1000),
    { wave: 'sine', hertz: 880, to: 1397, seconds: 0.14, after: 0.1 },
  ],
  feat: tune('sine', 0.05, [880, 1047, 1397, 1760, 2093]),
  ouch: [],
  won: tune('sine', 0.09, [698, 880, 1047, 1397]),
  lost: [{ wave: 'sine', hertz: 1047, to: 160, seconds: 0.55, loudness: 1.5 }],
};
