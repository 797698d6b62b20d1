import type { Settings } from '../../../src/protocol/settings';
import type { Processor } from '../worker/messages';

/** A model, and what it runs on. */
export interface Engine {
  readonly model: 'full' | 'lite';
  readonly processor: Processor;
}

/** The most exact first. A slow model adds no lag, since the hand is followed between its results. */
const ENGINES: readonly Engine[] = [
  { model: 'full', processor: 'gpu' },
  { model: 'full', processor: 'cpu' },
  { model: 'lite', processor: 'gpu' },
  { model: 'lite', processor: 'cpu' },
];

/** The graphics processor also draws the editor, so less of its time may be taken. */
const FAST_ENOUGH_MS: Record<Processor, number> = { gpu: 35, cpu: 110 };
const FRAMES_TIMED = 8;

/** The engines that the settings allow. Software graphics are used only when asked for. */
export function allowedEngines(settings: Settings, softwareGraphics: boolean): Engine[] {
  const model = settings['hand.model'];
  const chosen = settings['hand.processor'];
  const processor = chosen === 'auto' && softwareGraphics ? 'cpu' : chosen;
  return ENGINES.filter(
    (engine) =>
      ['auto', engine.model].includes(model) && ['auto', engine.processor].includes(processor),
  );
}

/** Times engines in turn on live frames. The first that is fast enough stays, else the fastest. */
export class EngineTrial {
  private readonly timesMs: Map<Engine, number[]>;

  constructor(engines: readonly Engine[]) {
    this.timesMs = new Map(engines.map((engine) => [engine, []]));
  }

  record(engine: Engine, elapsedMs: number): void {
    const times = this.timesMs.get(engine);
    if (times && times.length < FRAMES_TIMED) times.push(elapsedMs);
  }

  ruleOut(engine: Engine): void {
    this.timesMs.delete(engine);
  }

  /** The engine to run now. Undefined once all are ruled out. */
  choice(): Engine | undefined {
    let fastest: { engine: Engine; ms: number } | undefined;
    for (const [engine, times] of this.timesMs) {
      // The best time tells what the engine can do; the others, what else the machine was doing.
      const ms = Math.min(...times);
      if (times.length < FRAMES_TIMED || ms <= FAST_ENOUGH_MS[engine.processor]) return engine;
      if (!fastest || ms < fastest.ms) fastest = { engine, ms };
    }
    return fastest?.engine;
  }
}
