import * as v from 'valibot';

export class Link<Sent, Received extends { type: string }> {
  private readonly listeners = new Set<(message: Received) => void>();

  constructor(
    private readonly schema: v.GenericSchema<unknown, Received>,
    readonly send: (message: Sent) => void,
  ) {}

  on<Type extends Received['type']>(
    type: Type,
    listener: (message: Extract<Received, { type: Type }>) => void,
  ): () => void {
    const filtered = (message: Received): void => {
      if (message.type === type) listener(message as Extract<Received, { type: Type }>);
    };
    this.listeners.add(filtered);
    return () => this.listeners.delete(filtered);
  }

  /** False when the message is not one of the protocol's, and was dropped. */
  receive(data: unknown): boolean {
    const parsed = v.safeParse(this.schema, data);
    if (!parsed.success) return false;
    for (const listener of [...this.listeners]) listener(parsed.output);
    return true;
  }
}
