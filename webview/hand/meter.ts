const SAMPLES_KEPT = 30;

export class Meter {
  private values: number[] = [];

  add(value: number): void {
    this.values = [...this.values, value].slice(-SAMPLES_KEPT);
  }

  get isFull(): boolean {
    return this.values.length === SAMPLES_KEPT;
  }

  get mean(): number {
    return this.values.reduce((sum, value) => sum + value, 0) / (this.values.length || 1);
  }

  /** How many values came a second, when they are times in milliseconds. */
  get rate(): number {
    const elapsedMs = (this.values.at(-1) ?? 0) - (this.values[0] ?? 0);
    return elapsedMs > 0 ? ((this.values.length - 1) / elapsedMs) * 1000 : 0;
  }
}
