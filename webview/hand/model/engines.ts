import type { Settings } from '../../../src/common/settings';
import type { Detection, Look, Processor } from '../worker/messages';

/** A model, and what it runs on. `auto` is the lite model, with the full one for careful reads. */
export interface Engine {
  readonly model: Settings['hand.model'];
  readonly processor: Processor;
}

/** An audition is some searches, which also warm the engine up, and then some reads. */
const SEARCHES = 3;
const READS = 5;
/** In a search the hand fills this share of the view. */
const SEARCH_ZOOM = 0.5;

/** The engines that the settings allow, the surest first. Software graphics only when asked for. */
export function allowedEngines(settings: Settings, softwareGraphics: boolean): Engine[] {
  const chosen = settings['hand.processor'];
  const usual: Processor[] = softwareGraphics ? ['cpu'] : ['cpu', 'gpu'];
  return (chosen === 'auto' ? usual : [chosen]).map((processor) => ({
    model: settings['hand.model'],
    processor,
  }));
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
