import type { HostLink } from '../../src/common/messages';
import type { RunResult } from '../../src/common/results';
import { HOST_SILENCE_MS, Watchdog } from '../../src/common/watchdog';

/**
 * Sends results to the host, and knows whether they arrived. A page outlives a restart of the
 * editor's extensions, after which nobody hears it until the window is reloaded.
 */
export class Reporter {
  /** A message has gone unanswered for long. */
  isCutOff = false;
  /** The text of the last report. */
  last = '';
  /** Receipts come in the order of these. */
  private readonly unanswered: ('report' | 'ping')[] = [];
  private watchdog: Watchdog | undefined;
  private waiting: (() => void)[] = [];

  constructor(
    private readonly link: HostLink,
    private readonly onChange: () => void,
  ) {
    link.on('receipt', () => this.takeReceipt());
  }

  /** The host has every report. */
  get isSettled(): boolean {
    return !this.unanswered.includes('report');
  }

  /** The same report is not sent twice in a row. */
  send(result: RunResult, final: boolean): void {
    const message = { type: 'report', result, final } as const;
    const text = JSON.stringify(message);
    if (text === this.last) return;
    this.last = text;
    this.expectReceipt('report');
    this.link.send(message);
  }

  /** For when the page is about to wait for the host, which it would otherwise do for ever. */
  ping(): void {
    this.expectReceipt('ping');
    this.link.send({ type: 'ping' });
  }

  async settled(): Promise<void> {
    if (!this.isSettled) await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  private expectReceipt(type: 'report' | 'ping'): void {
    this.unanswered.push(type);
    this.watchdog ??= new Watchdog(HOST_SILENCE_MS, () => {
      this.isCutOff = true;
      this.onChange();
    });
  }

  private takeReceipt(): void {
    this.unanswered.shift();
    this.watchdog?.reset();
    if (this.isSettled) for (const resolve of this.waiting.splice(0)) resolve();
    if (this.unanswered.length > 0) return;
    this.watchdog?.stop();
    this.watchdog = undefined;
    this.isCutOff = false;
    this.onChange();
  }
}
