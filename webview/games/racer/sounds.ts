import { type Sounds, tune } from '../../ui/sound';

/** An engine, the wind of a bar that passes, and a crash. */
export const SOUNDS: Sounds = {
  tick: tune('triangle', 0.08, [440]),
  move: [{ wave: 'noise', hertz: 1400, to: 450, seconds: 0.14, loudness: 2.5 }],
  start: [
    { wave: 'sawtooth', hertz: 55, to: 165, seconds: 0.45 },
    ...tune('triangle', 0.12, [880]),
  ],
  point: [
    { wave: 'sawtooth', hertz: 110, to: 260, seconds: 0.22 },
    { wave: 'sawtooth', hertz: 165, to: 390, seconds: 0.22, loudness: 0.5 },
  ],
  feat: tune('sawtooth', 0.07, [440, 554, 659, 880], 0.6),
  ouch: [],
  won: [],
  lost: [
    { wave: 'noise', hertz: 2400, to: 120, seconds: 0.5, loudness: 6 },
    { wave: 'sawtooth', hertz: 140, to: 35, seconds: 0.5 },
  ],
};
