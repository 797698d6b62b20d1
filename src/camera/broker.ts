import {
  type ErrorNote,
  type Facts,
  LAST_ERROR,
  type LeaseRequest,
  type RelayedSource,
} from '../common/camera';
import { LEASE_MS } from '../common/cameraFeed';
import type { PageLink, ToPage } from '../common/messages';
import type { CameraSource } from '../common/settings';
import { Watchdog } from '../common/watchdog';
import { type OpenFeed, Relay } from './relay';

export interface Plan {
  sources: CameraSource[];
  device: string;
  facts: Facts;
}

export interface Sources {
  readonly facts: Facts;
  /** What a panel should try, in order. `asked` is the player's choice for this once. */
  plan(asked?: 'browser'): Plan;
  load(source: RelayedSource, device: string): Promise<OpenFeed>;
  closePage(): Promise<void>;
  closeUnwantedPage(): void;
}

interface Lease<Panel> {
  readonly id: number;
  readonly panel: Panel;
  readonly link: PageLink;
  readonly device: string;
}

/** Once the camera works, what was known at its last error no longer holds. */
function asPast(note: ErrorNote): ErrorNote {
  const message = note.facts[LAST_ERROR];
  return message ? { ...note, facts: { 'Earlier error, over by now': message } } : note;
}

/**
 * Leases the camera to one panel at a time. The editor does not say when a page is covered or
 * gone, so the page renews its lease for as long as it can be seen, and otherwise the lease lapses.
 */
export class Broker<Panel extends { readonly visible: boolean }> {
  private lease: Lease<Panel> | undefined;
  private lapse: Watchdog | undefined;
  private relay: Relay | undefined;
  private freed: Promise<unknown> = Promise.resolve();
  /** The panels in which the player has the camera on. They get it back when they are seen again. */
  private readonly wanted = new Set<Panel>();
  /** The panel that was last given the camera, which may be hidden or show an error by now. */
  private latest: Panel | undefined;
  /** The camera that stands in for the one that the settings lead to. */
  private standIn: string | undefined;
  /** The camera has shown a picture. If it goes black now, the player has covered it. */
  private isKept = false;
  private lastError: ErrorNote = { facts: {}, devices: [] };
  private readonly links = new Map<Panel, PageLink>();

  constructor(private readonly sources: Sources) {}

  get holder(): Panel | undefined {
    return this.lease?.panel;
  }

  greeting(panel: Panel): ToPage[] {
    const type = this.wanted.has(panel) ? 'useCamera' : this.latest && 'expectCamera';
    return type ? [this.facts(), { type }] : [this.facts()];
  }

  serve(panel: Panel, link: PageLink): void {
    const holds = (id: number): boolean => this.lease?.panel === panel && this.lease.id === id;
    this.links.set(panel, link);
    link.on('requestLease', (request) => void this.grant(panel, link, request));
    link.on('renewLease', ({ lease }) => {
      if (!holds(lease)) return;
      this.lapse?.reset();
      // A panel that is seen beside this one shows its camera as off, and has to keep its word.
      for (const other of this.wanted) {
        if (other !== panel && other.visible && panel.visible) this.wanted.delete(other);
      }
      link.send({ type: 'leaseRenewed', lease });
    });
    link.on('keepCamera', ({ lease }) => {
      if (!holds(lease)) return;
      this.isKept = true;
      this.note(asPast(this.lastError));
    });
    link.on('openFeed', ({ lease, source }) => {
      if (this.lease && holds(lease)) this.relayTo(this.lease, source);
    });
    link.on('frameTaken', ({ lease, gapMs }) => {
      if (holds(lease)) this.relay?.frameTaken(gapMs);
    });
    link.on('endLease', () => this.release(panel));
    link.on('noteCameraError', (note) => this.note(note));
  }

  /** The player has opened this panel with the camera on, so the camera goes there. */
  passTo(panel: Panel, link: PageLink): void {
    if (this.holder !== panel) this.endLease(false);
    this.wanted.add(panel);
    this.latest = panel;
    this.lapse?.reset();
    link.send({ type: 'useCamera' });
  }

  forget(panel: Panel): void {
    this.links.delete(panel);
    this.release(panel);
  }

  /** A setting has changed. A camera that is on starts anew, and one that is off stays off. */
  reconsider(changed: 'source' | 'device'): void {
    [this.standIn, this.isKept] = [undefined, false];
    if (changed === 'device' && this.lease?.device === this.sources.plan().device) return;
    this.stopRelay();
    if (changed === 'source') this.sources.closeUnwantedPage();
    this.endLease(true);
  }

  /** Without the camera page no panel gets the camera back unasked, which would open a new tab. */
  losePage(): void {
    if (this.relay === undefined || this.relay.source === 'browser') this.wanted.clear();
  }

  /** Only the player can turn the camera on again. The camera page stays linked for then. */
  turnOff(): void {
    this.wanted.clear();
    [this.standIn, this.isKept] = [undefined, false];
    this.lapse?.stop();
    this.endLease(false);
    this.stopRelay();
  }

  /** For a host that is about to quit. */
  close(): Promise<void> {
    this.turnOff();
    return this.sources.closePage();
  }

  private release(panel: Panel): void {
    this.wanted.delete(panel);
    if (this.latest === panel) this.turnOff();
  }

  private note(error: ErrorNote): void {
    this.lastError = error;
    for (const link of this.links.values()) link.send(this.facts());
  }

  private async grant(panel: Panel, link: PageLink, request: LeaseRequest): Promise<void> {
    const { lease: id, byPlayer, source } = request;
    if (!byPlayer && !this.wanted.has(panel)) {
      link.send({ type: 'leaseEnded', lease: id, mayReturn: false });
      return;
    }
    this.endLease(false);
    this.wanted.add(panel);
    this.latest = panel;
    this.standIn = request.device ?? this.standIn;
    const plan = this.sources.plan(source);
    const device = this.standIn ?? plan.device;
    const lease = (this.lease = { id, panel, link, device });
    this.lapse?.stop();
    this.lapse = new Watchdog(LEASE_MS, () => {
      this.endLease(true);
      this.stopRelay();
    });
    // The sources before one that is still open have failed already.
    const open = plan.sources.findIndex((each) => this.isRelaying(each, device));
    if (open < 0) this.stopRelay();
    await this.freed;
    if (this.lease !== lease) return;
    const sources = plan.sources.slice(Math.max(0, open));
    const isChosen = plan.device !== '' || this.isKept;
    link.send({ type: 'leaseGranted', lease: id, sources, device, isChosen, facts: plan.facts });
  }

  private endLease(mayReturn: boolean): void {
    const { lease } = this;
    this.lease = undefined;
    this.relay?.detach();
    lease?.link.send({ type: 'leaseEnded', lease: lease.id, mayReturn });
  }

  private isRelaying(source: CameraSource, device: string): boolean {
    const { relay } = this;
    return relay?.source === source && relay.device === device && !relay.hasFailed;
  }

  private relayTo({ id, link, device }: Lease<Panel>, source: RelayedSource): void {
    if (!this.isRelaying(source, device)) {
      this.stopRelay();
      const loading = this.freed.then(() => this.sources.load(source, device));
      this.relay = new Relay(source, device, loading);
    }
    this.relay?.attach(link, id);
  }

  private stopRelay(): void {
    this.freed = Promise.all([this.freed, this.relay?.stop()]).then(() => undefined);
    this.relay = undefined;
  }

  private facts(): ToPage {
    const { facts, devices } = this.lastError;
    return { type: 'cameraFacts', facts: { ...this.sources.facts, ...facts }, devices };
  }
}
