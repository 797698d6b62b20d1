import * as v from 'valibot';
import { defineRequests } from '../../../src/common/requests';
import type { Size } from '../../base/geometry';
import type { Pixels } from '../flow/pyramid';
import type { Landmarks } from '../landmarks';
import type { Region } from '../region';

export type Processor = 'cpu' | 'gpu';

export interface LoadRequest {
  readonly runtime: Blob;
  readonly model: Blob;
  readonly processor: Processor;
}

export type LookKind =
  /** The region frames a hand. */
  | { readonly kind: 'read' }
  /** A hand may be anywhere in the region. Those that are known are passed over. */
  | { readonly kind: 'search'; readonly known: readonly Landmarks[] };

export type Look = LookKind & {
  readonly region: Region;
  /** The frame's size in the units of the region, and of the landmarks that come back. */
  readonly size: Size;
  /** A quick answer is worth more than a good one. */
  readonly isQuick?: boolean;
};

export interface DetectRequest {
  readonly frame: Pixels;
  readonly look: Look;
  /** How sure a search must be of a hand. */
  readonly confidence: number;
}

export interface Found {
  readonly landmarks: Landmarks;
  readonly isSure: boolean;
}

export interface Detection {
  readonly hand: Found | undefined;
  readonly elapsedMs: number;
}

/** Both ends are one page's own code, so nothing is checked. */
export const { request, answer } = defineRequests({
  load: { input: v.custom<LoadRequest>(() => true), output: v.void() },
  loadQuick: { input: v.custom<Blob>(() => true), output: v.void() },
  detect: { input: v.custom<DetectRequest>(() => true), output: v.custom<Detection>(() => true) },
});
