import { messageOf } from '../../../src/protocol/text';
import type { Detection, DetectRequest } from '../worker/messages';
import { EngineTrial, type Engine } from './engines';
import { ModelWorker } from './modelWorker';

export interface DetectorListener {
  onReady(): void;
  onDetection(detection: Detection): void;
  /** No engine is left to try. */
  onFailure(reason: string): void;
}

/** After each frame the model rests, so that the editor and the game get their share of a core. */
const REST_PER_MS_WORKED = 0.5;
/** With no hand in view, five looks a second find one soon enough. */
const SEARCH_INTERVAL_MS = 200;

/** Runs the hand model on the best engine. While another loads, the last one works on. */
export class Detector {
  private trial = new EngineTrial([]);
  private confidence = 0;
  private running: ModelWorker | undefined;
  private loading: ModelWorker | undefined;
  private freeAt = 0;

  constructor(private readonly listener: DetectorListener) {}

  get engine(): Engine | undefined {
    return this.running?.engine;
  }

  use(engines: readonly Engine[], confidence: number): void {
    this.trial = new EngineTrial(engines);
    this.confidence = confidence;
    const first = this.trial.choice();
    if (first) void this.load(first);
  }

  /** A frame that comes while this is false is dropped, so none ever waits. */
  wantsFrame(): boolean {
    return this.running !== undefined && performance.now() >= this.freeAt;
  }

  /** Takes the request's frame over. */
  async detect(request: DetectRequest): Promise<void> {
    const worker = this.running;
    if (!worker) {
      request.frame.close();
      return;
    }
    const sentAt = performance.now();
    this.freeAt = Infinity;
    const detection = await worker.detect(request).catch((error: unknown) => {
      if (worker !== this.running) return;
      this.running = undefined;
      this.giveUpOn(worker, error);
    });
    if (!detection || worker !== this.running) return;
    const rested = performance.now() + detection.elapsedMs * REST_PER_MS_WORKED;
    const searching = !detection.hand && !request.focus;
    this.freeAt = searching ? Math.max(rested, sentAt + SEARCH_INTERVAL_MS) : rested;
    this.trial.record(worker.engine, detection.elapsedMs);
    const choice = this.trial.choice();
    if (choice && choice !== worker.engine && !this.loading) void this.load(choice);
    this.listener.onDetection(detection);
  }

  stop(): void {
    this.running?.end();
    this.loading?.end();
    this.running = this.loading = undefined;
  }

  private async load(engine: Engine): Promise<void> {
    this.loading?.end();
    const worker = (this.loading = new ModelWorker(engine));
    try {
      await worker.load(this.confidence);
    } catch (error) {
      if (worker !== this.loading) return;
      this.loading = undefined;
      this.giveUpOn(worker, error);
      return;
    }
    if (worker !== this.loading) return;
    this.running?.end();
    [this.running, this.loading, this.freeAt] = [worker, undefined, 0];
    this.listener.onReady();
  }

  private giveUpOn(worker: ModelWorker, error: unknown): void {
    worker.end();
    this.trial.ruleOut(worker.engine);
    if (this.loading) return;
    const next = this.trial.choice();
    if (!next) this.listener.onFailure(messageOf(error));
    else if (next !== this.engine) void this.load(next);
  }
}
