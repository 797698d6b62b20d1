import type { Point, Size } from '../../base/geometry';
import type { Landmarks } from '../landmarks';
import type { Region } from '../region';

export type Processor = 'cpu' | 'gpu';

export interface LoadRequest {
  readonly type: 'load';
  readonly runtime: Blob;
  readonly model: Blob;
  readonly processor: Processor;
}

/** What the models are asked about one frame. */
export type Look = {
  readonly region: Region;
  /** The frame's size in the units of the region, and of the landmarks that come back. */
  readonly size: Size;
} & (
  | /** The region frames a hand. A careful read is worth a slower model. */ {
      readonly kind: 'read';
      readonly isCareful?: boolean;
    }
    /** A hand may be anywhere in the region. The palms that are known are passed over. */
  | { readonly kind: 'search'; readonly known: readonly Point[] }
);

export interface DetectRequest {
  readonly type: 'detect';
  /** The worker closes it. */
  readonly frame: VideoFrame;
  readonly look: Look;
  /** How sure a search must be of a hand. */
  readonly confidence: number;
  /** The file of the model that reads this look, if that is not the loaded one. */
  readonly carefulModel?: Blob;
}

export type ToWorker = LoadRequest | DetectRequest;

export interface Detection {
  readonly hand: Landmarks | undefined;
  readonly elapsedMs: number;
}

/** Every request gets exactly one reply. */
export type FromWorker =
  | { readonly type: 'loaded' }
  | ({ readonly type: 'detected' } & Detection)
  | { readonly type: 'failed'; readonly reason: string };
