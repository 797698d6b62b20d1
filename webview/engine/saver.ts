import type { HostLink } from '../../src/common/messages';
import { request } from '../../src/common/hostRequests';
import type { SavedRun } from '../../src/common/savedRun';
import { HOST_SILENCE_MS, Watchdog } from '../../src/common/watchdog';

export interface SaverListener {
  /** The host has been silent for too long, or has answered after all. */
  onContact(): void;
  /** Leaves a run with the editor, which gives it to the next host once the window is reloaded. */
  keepInPanel(run: SavedRun): void;
}

/** Sends runs to the host. A page outlives a restart of the extensions, and then nobody hears it. */
export class Saver {
  isCutOff = false;
  private last: SavedRun | undefined;
  private knownEvents = 0;
  private unanswered = 0;
  private watchdog: Watchdog | undefined;

  constructor(
    private readonly link: HostLink,
    private readonly listener: SaverListener,
  ) {}

  send(run: SavedRun & Required<Pick<SavedRun, 'log'>>): void {
    const knownEvents = run.log === this.last?.log ? this.knownEvents : 0;
    const log = { ...run.log, events: run.log.events.slice(knownEvents) };
    [this.last, this.knownEvents] = [run, run.log.events.length];
    if (this.isCutOff) this.keepInPanel();
    void this.watch(request(this.link, 'saveRun', { run: { ...run, log }, knownEvents }));
  }

  /** For when the page is about to wait for the host, which it would otherwise do for ever. */
  ping(): void {
    void this.watch(request(this.link, 'ping', undefined));
  }

  private async watch(answered: Promise<unknown>): Promise<void> {
    this.unanswered += 1;
    const watchdog = (this.watchdog ??= new Watchdog(HOST_SILENCE_MS, () => {
      this.isCutOff = true;
      this.keepInPanel();
      this.listener.onContact();
    }));
    await answered;
    watchdog.reset();
    if (--this.unanswered > 0) return;
    watchdog.stop();
    this.watchdog = undefined;
    if (!this.isCutOff) return;
    this.isCutOff = false;
    this.listener.onContact();
  }

  private keepInPanel(): void {
    if (this.last) this.listener.keepInPanel({ ...this.last, log: undefined });
  }
}
