import type { Settings } from '../../../src/protocol/settings';
import type { Detection, Look, Processor } from '../worker/messages';

/** A model, and what it runs on. */
export interface Engine {
  readonly model: 'full' | 'lite';
  readonly processor: Processor;
}

/** The surest first. Tracking starts on the first one that works. */
const ENGINES: readonly Engine[] = [
  { model: 'full', processor: 'cpu' },
  { model: 'lite', processor: 'cpu' },
  { model: 'full', processor: 'gpu' },
  { model: 'lite', processor: 'gpu' },
];

/** The lite model can miss a pinch, but at this pace the full one misses a quick one altogether. */
const TOO_SLOW_MS = 150;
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

/** How long an engine takes to read a hand. */
export class Pace {
  private reads = 0;
  private leastMs = Infinity;

  add(elapsedMs: number): void {
    this.reads += 1;
    this.leastMs = Math.min(this.leastMs, elapsedMs);
  }

  /** The best time tells what the engine can do; the others, what else the machine was doing. */
  get ms(): number | undefined {
    return this.reads < READS ? undefined : this.leastMs;
  }
}

/** The same model on the GPU, or else the lite one where the running engine is too slow. */
export function challengerOf(
  running: Engine,
  readMs: number,
  engines: readonly Engine[],
): Engine | undefined {
  const others = engines.filter((engine) => engine !== running);
  return (
    others.find(({ model, processor }) => model === running.model && processor === 'gpu') ??
    others.find(({ model }) => model === 'lite' && readMs > TOO_SLOW_MS)
  );
}

/**
 * Tries an engine on frames in which the running one has found a hand. Speed alone proves nothing:
 * on some graphics drivers the models run fast and see nothing.
 */
export class Audition {
  private readonly answers: Detection[] = [];
  private readonly pace = new Pace();

  /** What to ask the engine about a frame in which the running one is asked to read a hand. */
  lookFor(read: Look): Look {
    if (this.answers.length >= SEARCHES) return read;
    const region = { ...read.region, side: read.region.side / SEARCH_ZOOM };
    return { ...read, kind: 'search', region, known: [] };
  }

  record(answer: Detection): void {
    if (this.answers.length >= SEARCHES) this.pace.add(answer.elapsedMs);
    this.answers.push(answer);
  }

  /** Undefined while it goes on. */
  beats(rivalMs: number): boolean | undefined {
    const { answers, pace } = this;
    const [searches, reads] = [answers.slice(0, SEARCHES), answers.slice(SEARCHES)];
    if (searches.length === SEARCHES && !searches.some(({ hand }) => hand)) return false;
    if (pace.ms === undefined) return undefined;
    return reads.filter(({ hand }) => !hand).length <= 1 && pace.ms < rivalMs;
  }
}
