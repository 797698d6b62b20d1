interface Tune {
  readonly wave: OscillatorType;
  readonly noteSeconds: number;
  readonly hertz: readonly number[];
}

const TUNES = {
  tick: { wave: 'sine', noteSeconds: 0.05, hertz: [440] },
  move: { wave: 'triangle', noteSeconds: 0.04, hertz: [330, 392] },
  start: { wave: 'triangle', noteSeconds: 0.07, hertz: [523, 784] },
  point: { wave: 'triangle', noteSeconds: 0.05, hertz: [659, 988] },
  feat: { wave: 'triangle', noteSeconds: 0.06, hertz: [784, 988, 1175, 1568] },
  ouch: { wave: 'square', noteSeconds: 0.06, hertz: [196, 147] },
  won: { wave: 'triangle', noteSeconds: 0.1, hertz: [523, 659, 784, 1047] },
  lost: { wave: 'sawtooth', noteSeconds: 0.11, hertz: [247, 196, 131] },
} satisfies Record<string, Tune>;

export type SoundName = keyof typeof TUNES;

const VOLUME = 0.08;

let audio: AudioContext | undefined;
let notesSounding = 0;

export function playSound(name: SoundName): void {
  // A browser allows no sound before the first key or click, and would play it all afterwards.
  if (!navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  const { wave, noteSeconds, hertz } = TUNES[name];
  hertz.forEach((frequency, index) => {
    const start = context.currentTime + index * noteSeconds;
    const end = start + noteSeconds * 1.8;
    const envelope = new GainNode(context);
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    const note = new OscillatorNode(context, { type: wave, frequency });
    note.connect(envelope).connect(context.destination);
    notesSounding++;
    // A running context keeps the audio device awake.
    note.onended = () => {
      if (--notesSounding === 0) void context.suspend();
    };
    note.start(start);
    note.stop(end);
  });
}
