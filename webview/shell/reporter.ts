import type { HostLink } from '../../src/protocol/messages';
import type { RunResult } from '../../src/protocol/results';
import { HOST_SILENCE_MS, Watchdog } from '../../src/protocol/watchdog';

/**
 * Sends results to the host, and knows whether they arrived. A page outlives a restart of the
 * editor's extensions, after which nobody hears it until the window is reloaded.
 */
export class Reporter {
  /** A report has gone unanswered for long. */
  isCutOff = false;
  /** The text of the last report. */
  last = '';
  private unanswered = 0;
  private watchdog: Watchdog | undefined;
  private waiting: (() => void)[] = [];

  constructor(
    private readonly link: HostLink,
    private readonly onChange: () => void,
  ) {
    link.on('reportTaken', () => this.takeReceipt());
  }

  get isSettled(): boolean {
    return this.unanswered === 0;
  }

  /** The same report is not sent twice in a row. */
  send(result: RunResult, final: boolean): void {
    const message = { type: 'report', result, final } as const;
    const text = JSON.stringify(message);
    if (text === this.last) return;
    this.last = text;
    this.unanswered += 1;
    this.watchdog ??= new Watchdog(HOST_SILENCE_MS, () => {
      this.isCutOff = true;
      this.onChange();
    });
    this.link.send(message);
  }

  /** Resolves once the host has every report. */
  async settled(): Promise<void> {
    if (!this.isSettled) await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  private takeReceipt(): void {
    // A receipt may be meant for the page that this one replaced.
    this.unanswered = Math.max(0, this.unanswered - 1);
    this.watchdog?.reset();
    if (!this.isSettled) return;
    this.watchdog?.stop();
    this.watchdog = undefined;
    this.isCutOff = false;
    for (const resolve of this.waiting.splice(0)) resolve();
    this.onChange();
  }
}
