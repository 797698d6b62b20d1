export type SoundName = 'tick' | 'move' | 'start' | 'point' | 'feat' | 'ouch' | 'won' | 'lost';

export interface Note {
  /** Noise is filtered to the band around its pitch. */
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  readonly hertz: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  readonly seconds: number;
  readonly after?: number;
  readonly loudness?: number;
}

/** A game's own sounds. */
export type Sounds = Readonly<Record<SoundName, readonly Note[]>>;

const VOLUME = 0.08;
/** A note that starts at full height clicks. */
const ATTACK_SECONDS = 0.002;

/** Notes of one length, each ringing into the next. */
export function tune(wave: Note['wave'], beat: number, pitches: number[], loudness = 1): Note[] {
  return pitches.map((hertz, at) => ({
    wave,
    hertz,
    seconds: 1.8 * beat,
    after: at * beat,
    loudness,
  }));
}

let audio: AudioContext | undefined;
let notesSounding = 0;

export function playSound(notes: readonly Note[]): void {
  // A browser allows no sound before the first key or click, and would play it all afterwards.
  if (!navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  for (const note of notes) {
    notesSounding++;
    // A running context keeps the audio device awake.
    schedule(context, note).onended = () => {
      if (--notesSounding === 0) void context.suspend();
    };
  }
}

export function schedule(context: BaseAudioContext, note: Note): AudioScheduledSourceNode {
  const { wave, hertz, to = hertz, seconds, after = 0, loudness = 1 } = note;
  const [start, end] = [context.currentTime + after, context.currentTime + after + seconds];
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME * loudness, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(0.001, end);
  const pitched =
    wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass' })
      : new OscillatorNode(context, { type: wave });
  pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);
  pitched.connect(envelope).connect(context.destination);
  const source = pitched instanceof OscillatorNode ? pitched : noise(context, seconds);
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
  return source;
}

function noise(context: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const { sampleRate } = context;
  const samples = new Float32Array(Math.ceil(seconds * sampleRate)).map(
    () => 2 * Math.random() - 1,
  );
  const buffer = context.createBuffer(1, samples.length, sampleRate);
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(context, { buffer });
}
