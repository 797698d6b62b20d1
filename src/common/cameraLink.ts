import type * as v from 'valibot';
import { Link } from './link';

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
