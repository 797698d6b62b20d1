import { type Note, type Sounds, tune } from '../../ui/sound';

const scratch = (hertz: number, to: number, seconds: number, after = 0): Note => ({
  wave: 'noise',
  hertz,
  to,
  seconds,
  after,
  loudness: 3,
});

/** A pencil on paper, and a small bell for a line that is met. */
export const SOUNDS: Sounds = {
  tick: [scratch(4200, 3200, 0.025), scratch(3200, 4200, 0.025, 0.05)],
  move: [scratch(1500, 2400, 0.07)],
  start: [scratch(700, 3000, 0.18)],
  point: [scratch(1500, 2400, 0.07), ...tune('triangle', 0.06, [1319, 1760], 0.6)],
  feat: tune('triangle', 0.1, [1319, 1760, 2093]),
  ouch: [scratch(900, 500, 0.06), scratch(500, 900, 0.06, 0.07)],
  won: tune('triangle', 0.13, [659, 880, 1109, 1319, 1760]),
  lost: [],
};
