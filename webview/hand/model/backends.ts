import type { Settings } from '../../../src/common/settings';
import type { Detection, Look, Processor } from '../worker/messages';

export interface Backend {
  readonly model: Settings['hand.model'];
  readonly processor: Processor;
}

/** A trial is some searches, which also warm the backend up, and then some reads. */
const SEARCHES = 3;
const READS = 5;
/** In a search the hand fills this share of the view. */
const SEARCH_ZOOM = 0.5;

/** The backends that the settings allow, the surest first. Software graphics only when asked for. */
export function allowedBackends(settings: Settings, softwareGraphics: boolean): Backend[] {
  const chosen = settings['hand.processor'];
  const usual: Processor[] = softwareGraphics ? ['cpu'] : ['cpu', 'gpu'];
  return (chosen === 'auto' ? usual : [chosen]).map((processor) => ({
    model: settings['hand.model'],
    processor,
  }));
}

export class ReadTime {
  private reads = 0;
  private leastMs = Infinity;

  add(elapsedMs: number): void {
    this.reads += 1;
    this.leastMs = Math.min(this.leastMs, elapsedMs);
  }

  /** The best time tells what the backend can do; the others, what else the machine was doing. */
  get ms(): number | undefined {
    return this.reads < READS ? undefined : this.leastMs;
  }
}

/**
 * Tries a backend on frames in which the running one has found a hand. Speed alone proves nothing:
 * on some graphics drivers the models run fast and see nothing.
 */
export class Trial {
  private readonly answers: Detection[] = [];
  private readonly readTime = new ReadTime();

  /** What to ask the backend about a frame in which the running one is asked to read a hand. */
  lookFor(read: Look): Look {
    if (this.answers.length >= SEARCHES) return read;
    const region = { ...read.region, side: read.region.side / SEARCH_ZOOM };
    return { ...read, kind: 'search', region, known: [] };
  }

  record(answer: Detection): void {
    if (this.answers.length >= SEARCHES) this.readTime.add(answer.elapsedMs);
    this.answers.push(answer);
  }

  /** Undefined while it goes on. */
  beats(rivalMs: number): boolean | undefined {
    const { answers, readTime } = this;
    const [searches, reads] = [answers.slice(0, SEARCHES), answers.slice(SEARCHES)];
    if (searches.length === SEARCHES && !searches.some(({ hand }) => hand)) return false;
    if (readTime.ms === undefined) return undefined;
    return reads.filter(({ hand }) => !hand).length <= 1 && readTime.ms < rivalMs;
  }
}
