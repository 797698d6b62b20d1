import { Link } from '../../../src/common/link';
import { AnswerSchema, type Request } from '../../../src/common/requests';
import { assetUrl } from '../../base/editor';
import { startWorker } from '../../base/worker';
import { type Detection, type DetectRequest, request } from '../worker/messages';
import type { Backend } from './backends';

/** Far longer than the slowest machine needs: a worker that is silent for this long has hung. */
const PATIENCE_MS = { starting: 60_000, warm: 15_000 };

async function fetchAsset(path: string, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(assetUrl(path), { signal });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.blob();
}

export class ModelWorker {
  private readonly ending = new AbortController();
  private worker: Worker | undefined;
  /** A GPU compiles each model's shaders as it first runs, so both have to have run. */
  private isWarm = false;
  private readonly link = new Link(AnswerSchema, (message: Request) =>
    this.worker?.postMessage(message),
  );

  constructor(readonly backend: Backend) {}

  async load(): Promise<void> {
    const { signal } = this.ending;
    const [loader, code, runtime, model] = await Promise.all([
      fetchAsset('hand/vision_wasm_internal.js', signal),
      fetchAsset('pages/worker.js', signal),
      fetchAsset('hand/vision_wasm_internal.wasm', signal),
      fetchAsset(`hand/${this.backend.model === 'lite' ? 'lite' : 'full'}.task`, signal),
    ]);
    signal.throwIfAborted();
    this.worker = startWorker(loader, '\n', code);
    this.worker.onmessage = ({ data }) => this.link.receive(data);
    this.worker.onerror = ({ message }) => this.end(message || 'The worker did not start.');
    const { processor } = this.backend;
    await request(this.link, 'load', { runtime, model, processor }, this.patience);
    if (this.backend.model !== 'auto') return;
    // The first pointer does not wait for it, and without it the full model reads everything.
    fetchAsset('hand/lite.task', signal)
      .then((lite) => request(this.link, 'loadQuick', lite, this.patience))
      .catch(() => undefined);
  }

  async detect(asked: DetectRequest): Promise<Detection> {
    const detection = await request(this.link, 'detect', asked, this.patience);
    this.isWarm ||= detection.hand !== undefined;
    return detection;
  }

  /** Whatever was asked and is not yet answered is rejected. */
  end(reason = 'The worker was ended.'): void {
    this.ending.abort(new Error(reason));
    this.worker?.terminate();
  }

  private get patience(): { withinMs: number; signal: AbortSignal } {
    return { withinMs: PATIENCE_MS[this.isWarm ? 'warm' : 'starting'], signal: this.ending.signal };
  }
}
