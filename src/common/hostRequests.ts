import * as v from 'valibot';
import { DealSchema } from './deal';
import {
  CandidatesSchema,
  GivenImageSchema,
  ImageBytesSchema,
  ImageFileSchema,
  ListingSchema,
} from './images';
import { defineRequests } from './requests';
import { CountSchema } from './results';
import { GhostSchema, SavedRunSchema } from './savedRun';

/** What a page may ask of the host and wait for. */
export const { request, answer } = defineRequests({
  ping: { input: v.undefined(), output: v.void() },
  saveRun: { input: v.object({ run: SavedRunSchema, knownEvents: CountSchema }), output: v.void() },
  findGhost: { input: DealSchema, output: v.optional(GhostSchema) },
  /** A file that the player has not asked for is refused if it would be slow. */
  readImage: {
    input: v.object({ file: ImageFileSchema, isAsked: v.boolean() }),
    output: ImageBytesSchema,
  },
  /** The images that match a search. Only `afresh` looks at their folders again. */
  listImages: {
    input: v.object({ typed: v.string(), afresh: v.boolean() }),
    output: ListingSchema,
  },
  browseImage: { input: v.undefined(), output: v.optional(ImageFileSchema) },
  /** A game that plays shapes names its mode, since a shape may be too fine for one. */
  findImages: { input: v.optional(v.string()), output: CandidatesSchema },
  finishedImages: { input: v.undefined(), output: v.array(v.string()) },
  /** Undefined for one that is refused, which the host then explains. */
  takeImage: { input: GivenImageSchema, output: v.optional(ImageFileSchema) },
});
