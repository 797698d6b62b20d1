import { messageOf } from '../../../src/common/text';
import type { Pixels } from '../flow/pyramid';
import type { Detection, Look } from '../worker/messages';
import { Trial, type Backend, ReadTime } from './backends';
import { ModelWorker } from './modelWorker';

export interface DetectorListener {
  onReady(): void;
  onDetection(detection: Detection): void;
  onFailure(reason: string): void;
}

type Worker = Pick<ModelWorker, 'backend' | 'load' | 'detect' | 'end'>;
export type CreateWorker = (backend: Backend) => Worker;

/** A backend in its worker. It is busy while it loads, and while it has a frame. */
interface Slot {
  readonly worker: Worker;
  isBusy: boolean;
}

export class Detector {
  private backends: readonly Backend[] = [];
  private confidence = 0;
  private running: Slot | undefined;
  private challenger: (Slot & { readonly trial: Trial }) | undefined;
  private readTime = new ReadTime();

  constructor(
    private readonly listener: DetectorListener,
    private readonly createWorker: CreateWorker = (backend) => new ModelWorker(backend),
  ) {}

  get backend(): Backend | undefined {
    return this.running?.worker.backend;
  }

  /** A frame that comes while this is false is dropped, so none ever waits. */
  get isFree(): boolean {
    return this.running?.isBusy === false;
  }

  use(backends: readonly Backend[], confidence: number): void {
    this.backends = backends;
    this.confidence = confidence;
    void this.start('No backend is allowed.');
  }

  /** The frame is copied before this returns. */
  async detect(frame: Pixels, look: Look): Promise<void> {
    const { running, challenger } = this;
    if (!running) return;
    const answer = this.ask(running, frame, look);
    const isTimed = look.kind === 'read' && !look.isQuick;
    if (challenger && !challenger.isBusy && isTimed) {
      void this.judge(
        challenger,
        this.ask(challenger, frame, challenger.trial.lookFor(look)),
        answer,
      );
    }
    const detection = await answer;
    if (!detection) return;
    if (isTimed && detection.hand && running === this.running) {
      this.readTime.add(detection.elapsedMs);
      if (!this.challenger) void this.invite(running.worker.backend);
    }
    this.listener.onDetection(detection);
  }

  stop(): void {
    this.running?.worker.end();
    this.challenger?.worker.end();
    this.running = this.challenger = undefined;
  }

  private async start(otherwise: string): Promise<void> {
    this.stop();
    this.readTime = new ReadTime();
    const [backend] = this.backends;
    if (!backend) {
      this.listener.onFailure(otherwise);
      return;
    }
    const slot = (this.running = { worker: this.createWorker(backend), isBusy: true });
    await this.attend(slot, slot.worker.load());
    if (slot === this.running) this.listener.onReady();
  }

  private async invite(running: Backend): Promise<void> {
    const backend = this.backends[this.backends.indexOf(running) + 1];
    if (!backend || this.readTime.ms === undefined) return;
    const slot = {
      worker: this.createWorker(backend),
      isBusy: true,
      trial: new Trial(),
    };
    this.challenger = slot;
    await this.attend(slot, slot.worker.load());
  }

  private async judge(
    slot: NonNullable<Detector['challenger']>,
    ...answers: Promise<Detection | undefined>[]
  ): Promise<void> {
    const [its, rivals] = await Promise.all(answers);
    if (!its || !rivals?.hand || slot !== this.challenger) return;
    slot.trial.record(its);
    const passed = slot.trial.beats(this.readTime.ms ?? Infinity);
    if (passed === false) this.ruleOut(slot, 'It was no better.');
    if (!passed) return;
    this.running?.worker.end();
    [this.running, this.challenger, this.readTime] = [slot, undefined, new ReadTime()];
  }

  private ask(slot: Slot, frame: Pixels, look: Look): Promise<Detection | undefined> {
    return this.attend(slot, slot.worker.detect({ frame, look, confidence: this.confidence }));
  }

  /** Undefined if the backend fails, or has left its slot meanwhile. */
  private async attend<Result>(slot: Slot, work: Promise<Result>): Promise<Result | undefined> {
    const isInUse = (): boolean => slot === this.running || slot === this.challenger;
    slot.isBusy = true;
    try {
      const result = await work;
      slot.isBusy = false;
      return isInUse() ? result : undefined;
    } catch (error) {
      if (isInUse()) this.ruleOut(slot, messageOf(error));
      return undefined;
    }
  }

  private ruleOut(slot: Slot, reason: string): void {
    slot.worker.end();
    this.backends = this.backends.filter((backend) => backend !== slot.worker.backend);
    if (slot === this.challenger) this.challenger = undefined;
    else void this.start(reason);
  }
}
