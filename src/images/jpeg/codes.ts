import { isRestart } from './segments';

/** For each 16 bits that may come next: the length of their code times 256, plus its symbol. */
export type Table = Uint16Array;

export const COEFFICIENTS = 64;

/** Of each block, a scan brings the coefficients `first` to `last`, or one more bit of each. */
export interface Band {
  readonly first: number;
  readonly last: number;
  readonly refines: boolean;
}

/** Passes over the codes of one scan, block by block, and decodes no pixel. */
export class Codes {
  private bits = 0;
  private held = 0;
  /** Zeros that were read in the place of data, after a marker or the end of the file. */
  private invented = 0;
  /** How many more blocks have nothing new in this band. */
  private emptyBlocks = 0;

  constructor(
    private readonly bytes: Uint8Array,
    public at: number,
    private readonly band: Band,
  ) {}

  get hasRunOut(): boolean {
    return this.invented > this.held;
  }

  restart(): void {
    const { bytes } = this;
    while (this.at < bytes.length && (bytes[this.at - 1] !== 0xff || !isRestart(bytes[this.at])))
      this.at++;
    this.at++;
    this.held = this.invented = this.emptyBlocks = 0;
  }

  passDc(table: Table): void {
    this.take(this.band.refines ? 1 : this.symbol(table) & 15);
  }

  /** `seen` marks the coefficients that are not zero, of which each later scan has a bit. */
  passAc(table: Table, seen: Uint8Array | undefined, block: number): void {
    const start = COEFFICIENTS * block;
    const last = start + this.band.last;
    let place = start + Math.max(1, this.band.first);
    for (; this.emptyBlocks === 0 && place <= last; place++) {
      const symbol = this.symbol(table);
      const zeros = symbol >> 4;
      const size = symbol & 15;
      if (size === 0 && zeros < 15) {
        this.emptyBlocks = (1 << zeros) + this.take(zeros);
        break;
      }
      this.take(size);
      place = this.passZeros(zeros, seen, place, last);
      if (seen && size > 0 && place <= last) seen[place] = 1;
    }
    if (this.emptyBlocks === 0) return;
    this.passZeros(COEFFICIENTS, seen, place, last);
    this.emptyBlocks--;
  }

  /** Returns the place after them. */
  private passZeros(
    count: number,
    seen: Uint8Array | undefined,
    from: number,
    last: number,
  ): number {
    if (!this.band.refines) return from + count;
    let place = from;
    for (let left = count; place <= last; place++) {
      if (seen?.[place]) this.take(1);
      else if (left-- === 0) break;
    }
    return place;
  }

  /** A code that is damaged passes for 16 bits. */
  private symbol(table: Table): number {
    this.fill();
    const entry = table[(this.bits >>> (this.held - 16)) & 0xffff] ?? 0;
    this.held -= entry >> 8 || 16;
    return entry & 255;
  }

  private take(count: number): number {
    this.fill();
    this.held -= count;
    return (this.bits >>> this.held) & ((1 << count) - 1);
  }

  private fill(): void {
    const { bytes } = this;
    for (; this.held < 16; this.held += 8) {
      const byte = bytes[this.at];
      const isData = byte !== undefined && (byte !== 0xff || bytes[this.at + 1] === 0);
      if (isData) this.at += byte === 0xff ? 2 : 1;
      else this.invented += 8;
      this.bits = (this.bits << 8) | (isData ? byte : 0);
    }
  }
}
