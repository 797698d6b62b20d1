import { messageOf } from '../../../src/common/text';
import type { Detection, DetectRequest, Look } from '../worker/messages';
import { Audition, type Engine, Pace } from './engines';
import { ModelWorker } from './modelWorker';

export interface DetectorListener {
  onReady(): void;
  onDetection(detection: Detection): void;
  /** No engine is left to try. */
  onFailure(reason: string): void;
}

type Worker = Pick<ModelWorker, 'engine' | 'load' | 'detect' | 'end'>;

/** An engine in its worker. It is busy while it loads, and while it has a frame. */
interface Seat {
  readonly worker: Worker;
  isBusy: boolean;
}

/** Runs the hand models. It starts on the surest engine, and the next one auditions beside that. */
export class Detector {
  private engines: readonly Engine[] = [];
  private confidence = 0;
  private running: Seat | undefined;
  private challenger: (Seat & { readonly audition: Audition }) | undefined;
  private pace = new Pace();

  constructor(
    private readonly listener: DetectorListener,
    private readonly createWorker = (engine: Engine): Worker => new ModelWorker(engine),
  ) {}

  get engine(): Engine | undefined {
    return this.running?.worker.engine;
  }

  /** A frame that comes while this is false is dropped, so none ever waits. */
  get isFree(): boolean {
    return this.running?.isBusy === false;
  }

  use(engines: readonly Engine[], confidence: number): void {
    this.engines = engines;
    this.confidence = confidence;
    void this.start('No engine is allowed.');
  }

  /** The frame stays the caller's. */
  async detect(frame: VideoFrame, look: Look): Promise<void> {
    const { running, challenger } = this;
    if (!running) return;
    const answer = this.ask(running, frame, look);
    const isTimed = look.kind === 'read' && !look.isCareful;
    if (challenger && !challenger.isBusy && isTimed) {
      void this.audition(
        challenger,
        this.ask(challenger, frame, challenger.audition.lookFor(look)),
        answer,
      );
    }
    const detection = await answer;
    if (!detection) return;
    if (isTimed && detection.hand && running === this.running) {
      this.pace.add(detection.elapsedMs);
      if (!this.challenger) void this.invite(running.worker.engine);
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
    this.pace = new Pace();
    const [engine] = this.engines;
    if (!engine) {
      this.listener.onFailure(otherwise);
      return;
    }
    const seat = (this.running = { worker: this.createWorker(engine), isBusy: true });
    await this.attend(seat, seat.worker.load());
    if (seat === this.running) this.listener.onReady();
  }

  private async invite(running: Engine): Promise<void> {
    const engine = this.engines[this.engines.indexOf(running) + 1];
    if (!engine || this.pace.ms === undefined) return;
    const seat = {
      worker: this.createWorker(engine),
      isBusy: true,
      audition: new Audition(),
    };
    this.challenger = seat;
    await this.attend(seat, seat.worker.load());
  }

  private async audition(
    seat: NonNullable<Detector['challenger']>,
    ...answers: Promise<Detection | undefined>[]
  ): Promise<void> {
    const [its, rivals] = await Promise.all(answers);
    if (!its || !rivals?.hand || seat !== this.challenger) return;
    seat.audition.record(its);
    const passed = seat.audition.beats(this.pace.ms ?? Infinity);
    if (passed === false) this.ruleOut(seat, 'It lost its audition.');
    if (!passed) return;
    this.running?.worker.end();
    [this.running, this.challenger, this.pace] = [seat, undefined, new Pace()];
  }

  private ask(seat: Seat, frame: VideoFrame, look: Look): Promise<Detection | undefined> {
    const { confidence } = this;
    // A clone shares the frame's pixels.
    const request: DetectRequest = { frame: frame.clone(), look, confidence };
    return this.attend(seat, seat.worker.detect(request));
  }

  /** Undefined if the engine fails, or has left its seat meanwhile. */
  private async attend<Result>(seat: Seat, work: Promise<Result>): Promise<Result | undefined> {
    const isSeated = (): boolean => seat === this.running || seat === this.challenger;
    seat.isBusy = true;
    try {
      const result = await work;
      seat.isBusy = false;
      return isSeated() ? result : undefined;
    } catch (error) {
      if (isSeated()) this.ruleOut(seat, messageOf(error));
      return undefined;
    }
  }

  private ruleOut(seat: Seat, reason: string): void {
    seat.worker.end();
    this.engines = this.engines.filter((engine) => engine !== seat.worker.engine);
    if (seat === this.challenger) this.challenger = undefined;
    else void this.start(reason);
  }
}
