import * as v from 'valibot';
import { messageOf } from './text';

export const RequestSchema = v.object({
  type: v.literal('request'),
  id: v.number(),
  name: v.string(),
  input: v.optional(v.unknown()),
});
export const AnswerSchema = v.object({
  type: v.literal('answer'),
  id: v.number(),
  output: v.optional(v.unknown()),
  error: v.optional(v.string()),
});
export type Request = v.InferOutput<typeof RequestSchema>;
export type Answer = v.InferOutput<typeof AnswerSchema>;

interface End<Sent, Received extends { type: string }> {
  send(message: Sent): void;
  on(type: Received['type'], listener: (message: Received) => void): () => void;
}
type Shape = Record<'input' | 'output', v.GenericSchema>;
type Input<Of extends Shape> = v.InferOutput<Of['input']>;
type Output<Of extends Shape> = v.InferOutput<Of['output']>;

interface Requests<Table extends Record<string, Shape>> {
  /** Rejects with what the other side threw, after `withinMs`, or with the reason of `signal`. */
  request: <Name extends keyof Table & string>(
    link: End<Request, Answer>,
    name: Name,
    input: Input<Table[Name]>,
    patience?: { withinMs: number; signal: AbortSignal },
  ) => Promise<Output<Table[Name]>>;
  answer: <Name extends keyof Table & string>(
    link: End<Answer, Request>,
    name: Name,
    handle: (input: Input<Table[Name]>) => Output<Table[Name]> | Promise<Output<Table[Name]>>,
  ) => void;
}

export function defineRequests<Table extends Record<string, Shape>>(table: Table): Requests<Table> {
  const check = (name: string, part: keyof Shape, value: unknown): unknown =>
    v.parse(table[name]?.[part] ?? v.never(), value);
  return {
    request(link, name, input, patience) {
      // Not a counter: a page that was rebuilt must not take a late answer to its predecessor.
      const id = Math.random();
      let stopWaiting: () => void;
      return new Promise((resolve, reject) => {
        const fail = (reason: unknown): void => reject(new Error(messageOf(reason)));
        const abort = (): void => fail(patience?.signal.reason);
        const timer = patience && setTimeout(() => fail('No answer came.'), patience.withinMs);
        const unsubscribe = link.on('answer', ({ id: answered, output, error }) => {
          if (answered === id && error === undefined) resolve(output);
          else if (answered === id) fail(error);
        });
        stopWaiting = () => {
          clearTimeout(timer);
          unsubscribe();
          patience?.signal.removeEventListener('abort', abort);
        };
        patience?.signal.addEventListener('abort', abort);
        patience?.signal.throwIfAborted();
        link.send({ type: 'request', id, name, input });
      })
        .finally(() => stopWaiting())
        .then((output) => check(name, 'output', output));
    },
    answer(link, name, handle) {
      link.on('request', ({ id, name: asked, input }) => {
        if (asked !== name) return;
        new Promise((resolve) => resolve(handle(check(name, 'input', input)))).then(
          (output) => link.send({ type: 'answer', id, output }),
          (error: unknown) => link.send({ type: 'answer', id, error: messageOf(error) }),
        );
      });
    },
  };
}
