import type * as v from 'valibot';
import { Link } from './link';

/** Either end of the link between the camera page and the host. */
export class JsonLink<Sent, Received extends { type: string }> extends Link<Sent, Received> {
  constructor(schema: v.GenericSchema<unknown, Received>, sendText: (text: string) => void) {
    super(schema, (message) => sendText(JSON.stringify(message)));
  }

  /** False when the text is not one of the protocol's messages. */
  receiveText(text: string): boolean {
    let data: unknown;
    try {
      data = JSON.parse(text);
    } catch {
      return false;
    }
    return this.receive(data);
  }
}

/** A page that takes longer to say that its camera is off is frozen or gone. */
const ANSWER_MS = 3000;

/** Resolves on the first fitting message, or when none is to be expected any more. */
export function awaitAnswer<Received extends { type: string }, Type extends Received['type']>(
  link: Link<never, Received>,
  type: Type,
  fits: (message: Extract<Received, { type: Type }>) => boolean,
  linkClosed?: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      unsubscribe();
      linkClosed?.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, ANSWER_MS);
    const unsubscribe = link.on(type, (message) => {
      if (fits(message)) finish();
    });
    linkClosed?.addEventListener('abort', finish);
  });
}
