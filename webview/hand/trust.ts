/** How often a hand gets a fresh look: one that is believed, and one that is in doubt. */
const LOOK_MS = { believed: 2000, doubted: 300 };
/** So many fresh looks in a row settle it: those that find it, as in dim light, or that do not. */
const LOOKS = { toConfirm: 2, toGiveUp: 3 };

/**
 * Whether what is followed is a hand. A read starts from the tracker's own guess, and tends to bear
 * it out, also on a face or with the fingers mixed up. Only a search looks afresh.
 */
export class Trust {
  private finds = 0;
  private doubts = 0;

  /** It begins with the search that found the hand. */
  constructor(
    public isConfirmed: boolean,
    private lookedAt: number,
  ) {}

  wantsFreshLook(now: number): boolean {
    const isBelieved = this.isConfirmed && this.doubts === 0;
    return now - this.lookedAt > LOOK_MS[isBelieved ? 'believed' : 'doubted'];
  }

  foundAfresh(isSure: boolean, at: number): void {
    [this.finds, this.doubts, this.lookedAt] = [this.finds + 1, 0, at];
    this.isConfirmed ||= isSure || this.finds >= LOOKS.toConfirm;
  }

  /** A search often misses a fist, so sure reads keep a hand that has been confirmed. */
  wasRead(isSure: boolean): void {
    if (isSure && this.isConfirmed) this.doubts = 0;
  }

  /** A fresh look has not found it. True once it has to be given up. */
  doubt(at: number): boolean {
    [this.finds, this.doubts, this.lookedAt] = [0, this.doubts + 1, at];
    return this.doubts >= LOOKS.toGiveUp;
  }
}
