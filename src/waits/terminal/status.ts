const MOST_PARTS = 64;
const UNDER_WAY = ['blocked', 'working'];
const STATES = [...UNDER_WAY, 'idle', 'done', 'error', 'clear'];

/** What a program says of itself, and of its parts, by the Program Status Protocol. */
export class Status {
  /** Undefined until it has spoken. */
  state: string | undefined;
  private readonly parts = new Map<string, string>();

  /** True if the state of the whole has changed. The program itself is the part with no name. */
  hear(state: string, part: string): boolean {
    const { parts, state: before } = this;
    if (!STATES.includes(state)) return false;
    if (UNDER_WAY.includes(state)) {
      if (parts.size < MOST_PARTS || parts.has(part)) parts.set(part, state);
    } else if (part === '') parts.clear();
    else if (!parts.delete(part)) return false;
    this.state = UNDER_WAY.find((one) => [...parts.values()].includes(one)) ?? state;
    return this.state !== before;
  }
}
