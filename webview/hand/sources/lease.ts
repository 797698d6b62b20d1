import type { LeaseRequest } from '../../../src/common/camera';
import { HEARTBEAT_MS } from '../../../src/common/cameraFeed';
import type { HostLink, ToPage } from '../../../src/common/messages';
import { HOST_SILENCE_MS, Watchdog } from '../../../src/common/watchdog';

export type Terms = Omit<LeaseRequest, 'type' | 'lease'>;
export type Grant = Extract<ToPage, { type: 'leaseGranted' }>;

export interface LeaseListener {
  onGranted(grant: Grant): void;
  /** Comes before each renewal, and may drop the lease. */
  onBeat(): void;
  onEnded(mayReturn: boolean): void;
  onHostSilent(): void;
}

export class Lease {
  /** Not a counter: a reloaded page would count the same numbers again. */
  readonly id = Math.random();
  private readonly endings: (() => void)[];

  constructor(link: HostLink, terms: Terms, listener: LeaseListener) {
    const { id } = this;
    const watchdog = new Watchdog(HOST_SILENCE_MS, () => listener.onHostSilent());
    const timer = setInterval(() => {
      listener.onBeat();
      if (this.endings.length > 0) link.send({ type: 'renewLease', lease: id });
    }, HEARTBEAT_MS);
    this.endings = [
      () => clearInterval(timer),
      () => watchdog.stop(),
      link.on('leaseGranted', (grant) => {
        if (grant.lease === id) listener.onGranted(grant);
      }),
      link.on('leaseRenewed', ({ lease }) => {
        if (lease === id) watchdog.reset();
      }),
      link.on('leaseEnded', ({ lease, mayReturn }) => {
        if (lease === id) listener.onEnded(mayReturn);
      }),
    ];
    link.send({ type: 'requestLease', lease: id, ...terms });
  }

  drop(): void {
    for (const end of this.endings.splice(0)) end();
  }
}
