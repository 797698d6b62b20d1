import type { Point, Size } from '../../shell/geometry';
import type { Landmarks } from '../landmarks';

export type Processor = 'cpu' | 'gpu';

/** The square around the hand that is being followed. */
export interface Focus {
  readonly centre: Point;
  readonly radius: number;
}

export interface LoadRequest {
  readonly type: 'load';
  readonly runtime: Blob;
  readonly model: Blob;
  readonly processor: Processor;
  readonly confidence: number;
}

export interface DetectRequest {
  readonly type: 'detect';
  /** The worker closes it. */
  readonly frame: VideoFrame;
  /** The frame's size in the units of `focus` and of the landmarks that come back. */
  readonly size: Size;
  readonly focus: Focus | undefined;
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
