import { assetUrl } from '../../base/host';
import type { Detection, DetectRequest, FromWorker, ToWorker } from '../worker/messages';
import type { Engine } from './engines';

/** Far longer than the slowest machine needs: a worker that is silent for this long has hung. */
const PATIENCE_MS = { starting: 60_000, warm: 15_000 };

async function fetchAsset(path: string, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(assetUrl(path), { signal });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.blob();
}

/** One engine in a worker of its own, asked one thing at a time. */
export class ModelWorker {
  private readonly ending = new AbortController();
  private worker: Worker | undefined;
  private carefulModel: Blob | undefined;
  /** A GPU compiles each model's shaders as it first runs, so both have to have run. */
  private isWarm = false;
  private settle: ((reply: FromWorker) => void) | undefined;

  constructor(readonly engine: Engine) {}

  async load(): Promise<void> {
    const { signal } = this.ending;
    const [loader, code, runtime, model] = await Promise.all([
      fetchAsset('hand/vision_wasm_internal.js', signal),
      fetchAsset('pages/worker.js', signal),
      fetchAsset('hand/vision_wasm_internal.wasm', signal),
      fetchAsset(`hand/${this.engine.model === 'full' ? 'full' : 'lite'}.task`, signal),
    ]);
    signal.throwIfAborted();
    // A panel may start a worker only from a blob, and that worker can import no script.
    const url = URL.createObjectURL(new Blob([loader, '\n', code], { type: 'text/javascript' }));
    try {
      this.worker = new Worker(url);
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.settle?.(data);
      this.worker.onerror = ({ message }) => this.fail(message || 'The worker did not start.');
      const { processor } = this.engine;
      await this.ask({ type: 'load', runtime, model, processor }, []);
    } finally {
      URL.revokeObjectURL(url);
    }
    if (this.engine.model !== 'auto') return;
    // The first pointer does not wait for it, and without it the lite model reads everything.
    fetchAsset('hand/full.task', signal).then(
      (file) => (this.carefulModel = file),
      () => undefined,
    );
  }

  async detect(request: DetectRequest): Promise<Detection> {
    const { look, frame } = request;
    const carefulModel = look.kind === 'read' && look.isCareful ? this.carefulModel : undefined;
    const reply = await this.ask({ ...request, carefulModel }, [frame]);
    if (reply.type !== 'detected') throw new Error(`Unexpected reply: ${reply.type}`);
    this.isWarm ||= reply.hand !== undefined;
    return reply;
  }

  /** Whatever was asked and is not yet answered is rejected. */
  end(): void {
    this.ending.abort();
    this.worker?.terminate();
    this.fail('The worker was ended.');
  }

  private fail(reason: string): void {
    this.settle?.({ type: 'failed', reason });
  }

  private ask(request: ToWorker, transfer: Transferable[]): Promise<FromWorker> {
    return new Promise((resolve, reject) => {
      const watchdog = setTimeout(
        () => this.fail('The worker did not answer.'),
        PATIENCE_MS[this.isWarm ? 'warm' : 'starting'],
      );
      this.settle = (reply) => {
        clearTimeout(watchdog);
        this.settle = undefined;
        if (reply.type === 'failed') reject(new Error(reply.reason));
        else resolve(reply);
      };
      this.worker?.postMessage(request, transfer);
    });
  }
}
