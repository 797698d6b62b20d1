import type { Settings } from '../../../src/protocol/settings';
import type { Detection, Look, Processor } from '../worker/messages';

/** A model, and what it runs on. */
export interface Engine {
  readonly model: 'full' | 'lite';
  readonly processor: Processor;
}

/** The best first, if it is fast enough. Tracking starts on the best one for the CPU. */
const ENGINES: readonly Engine[] = [
  { model: 'full', processor: 'gpu' },
  { model: 'full', processor: 'cpu' },
  { model: 'lite', processor: 'gpu' },
  { model: 'lite', processor: 'cpu' },
];

/**
 * The full model is much surer of a pinch, but any slower it falls further behind a changing hand
 * than the lite one is off. The graphics processor also draws the editor, so it has less time.
 */
const FAST_ENOUGH_MS: Record<Processor, number> = { gpu: 35, cpu: 65 };
/** On one processor the full model takes about this many times as long as the lite one. */
const FULL_TO_LITE = 1.8;
/** An audition is some searches, which also warm the engine up, and then some reads. */
const SEARCHES = 3;
const READS = 5;
/** In a search the hand fills this share of the view. */
const SEARCH_ZOOM = 0.5;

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

/** The best of `engines` that may do better than the running one, which reads a hand in this time. */
export function challengerOf(
  running: Engine,
  readMs: number,
  engines: readonly Engine[],
): Engine | undefined {
  return engines
    .slice(0, engines.indexOf(running))
    .find(
      ({ processor }) =>
        processor !== running.processor || readMs * FULL_TO_LITE <= FAST_ENOUGH_MS[processor],
    );
}

/**
 * Tries an engine on frames in which the running one has found a hand. Speed alone proves nothing:
 * on some graphics drivers the models run fast and see nothing.
 */
export class Audition {
  private readonly answers: Detection[] = [];

  constructor(private readonly engine: Engine) {}

  /** What to ask the engine about a frame in which the running one is asked to read a hand. */
  lookFor(read: Look): Look {
    if (this.answers.length >= SEARCHES) return read;
    const region = { ...read.region, side: read.region.side / SEARCH_ZOOM };
    return { ...read, kind: 'search', region, known: [] };
  }

  record(answer: Detection): void {
    this.answers.push(answer);
  }

  /** Undefined while it goes on. `rivalMs` is the running engine's time, if it has the same model. */
  passed(rivalMs: number | undefined): boolean | undefined {
    const { answers } = this;
    const [searches, reads] = [answers.slice(0, SEARCHES), answers.slice(SEARCHES)];
    if (searches.length === SEARCHES && !searches.some(({ hand }) => hand)) return false;
    if (reads.length < READS) return undefined;
    // The best time tells what the engine can do; the others, what else the machine was doing.
    const bestMs = Math.min(...reads.map(({ elapsedMs }) => elapsedMs));
    return (
      reads.filter(({ hand }) => !hand).length <= 1 &&
      bestMs <= (rivalMs ?? FAST_ENOUGH_MS[this.engine.processor])
    );
  }
}
