import * as v from 'valibot';
import { DealSchema } from './deal';
import { CandidateSchema, ImageBytesSchema, ImageFileSchema, ListingSchema } from './images';
import type { HostLink, PageLink } from './messages';
import { CountSchema } from './results';
import { GhostSchema, SavedRunSchema } from './savedRun';
import { messageOf } from './text';

/** What a page may ask of the host and wait for. */
const REQUESTS = {
  ping: { input: v.undefined(), output: v.void() },
  /** The run's log goes on from the first `knownEvents` of the one that the host holds. */
  saveRun: { input: v.object({ run: SavedRunSchema, knownEvents: CountSchema }), output: v.void() },
  findGhost: { input: DealSchema, output: v.optional(GhostSchema) },
  /** A file that the player has not asked for is refused if it would be slow. */
  readImage: {
    input: v.object({ file: ImageFileSchema, isAsked: v.boolean() }),
    output: ImageBytesSchema,
  },
  /** Undefined for a file that is gone. */
  imageVersion: { input: ImageFileSchema, output: v.optional(v.string()) },
  /** The workspace's images that match a search. Only `afresh` looks at the workspace again. */
  listImages: {
    input: v.object({ typed: v.string(), afresh: v.boolean() }),
    output: ListingSchema,
  },
  browseImage: { input: v.undefined(), output: v.optional(ImageFileSchema) },
  /** A short list for a campaign, the most promising file first. */
  findImages: { input: v.undefined(), output: v.array(CandidateSchema) },
};
type Name = keyof typeof REQUESTS;
type Part<Of extends Name, Which extends 'input' | 'output'> = v.InferOutput<
  (typeof REQUESTS)[Of][Which]
>;

/** Rejects with the message of whatever the host threw. */
export function request<Of extends Name>(
  link: HostLink,
  name: Of,
  input: Part<Of, 'input'>,
): Promise<Part<Of, 'output'>> {
  // Not a counter: a page that was rebuilt must not take a late answer to its predecessor.
  const id = Math.random();
  return new Promise((resolve, reject) => {
    const stop = link.on('answer', (answer) => {
      if (answer.id !== id) return;
      stop();
      if (answer.error === undefined) resolve(v.parse(REQUESTS[name].output, answer.output));
      else reject(new Error(answer.error));
    });
    link.send({ type: 'request', id, name, input });
  });
}

export function answer<Of extends Name>(
  link: PageLink,
  name: Of,
  handle: (input: Part<Of, 'input'>) => Part<Of, 'output'> | Promise<Part<Of, 'output'>>,
): void {
  link.on('request', ({ id, name: asked, input }) => {
    if (asked !== name) return;
    new Promise((resolve) => resolve(handle(v.parse(REQUESTS[name].input, input)))).then(
      (output) => link.send({ type: 'answer', id, output }),
      (error: unknown) => link.send({ type: 'answer', id, error: messageOf(error) }),
    );
  });
}
