import * as v from 'valibot';
import { defineRequests } from '../../../src/common/requests';
import type { Point, Size } from '../../base/geometry';
import type { Landmarks } from '../landmarks';
import type { Region } from '../region';

export type Processor = 'cpu' | 'gpu';

export interface LoadRequest {
  readonly runtime: Blob;
  readonly model: Blob;
  readonly processor: Processor;
}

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
  /** The worker closes it. */
  readonly frame: VideoFrame;
  readonly look: Look;
  /** How sure a search must be of a hand. */
  readonly confidence: number;
  /** The file of the model that reads this look, if that is not the loaded one. */
  readonly carefulModel?: Blob;
}

export interface Detection {
  readonly hand: Landmarks | undefined;
  readonly elapsedMs: number;
}

/** Both ends are one page's own code, so nothing is checked. */
export const { request, answer } = defineRequests({
  load: { input: v.custom<LoadRequest>(() => true), output: v.void() },
  detect: { input: v.custom<DetectRequest>(() => true), output: v.custom<Detection>(() => true) },
});
