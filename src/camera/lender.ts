import type { Facts, RelayedSource } from '../protocol/camera';
import { awaitAnswer } from '../protocol/cameraLink';
import type { PageLink } from '../protocol/messages';
import type { CameraSource } from '../protocol/settings';
import { Loan, type OpenFeed } from './loan';

export interface Plan {
  sources: CameraSource[];
  device: string;
  facts: Facts;
}

export interface Sources {
  /** What a panel should try, in order. `asked` is the player's choice for this once. */
  plan(asked?: 'browser'): Plan;
  load(source: RelayedSource): Promise<OpenFeed>;
  /** Closes the camera page and its port. */
  closePage(): void;
  /** Closes them unless the settings ask for the camera page. */
  closeUnwantedPage(): void;
}

/** Decides which panel has the camera. */
export class Lender<Panel extends { readonly visible: boolean }> {
  /** The latest claim. It outlasts its loan while its panel is hidden or shows an error. */
  private latest: { readonly panel: Panel; readonly loan: Loan } | undefined;
  /** Panels whose page went away with the camera on, and which get it back when they return. */
  private readonly suspended = new Set<Panel>();
  private freed: Promise<unknown> = Promise.resolve();

  constructor(private readonly sources: Sources) {}

  get holder(): Panel | undefined {
    return this.latest?.loan.isOver === false ? this.latest.panel : undefined;
  }

  isHeldBy(panel: Panel): boolean {
    return this.holder === panel || this.suspended.has(panel);
  }

  serve(panel: Panel, link: PageLink): void {
    const loanOf = (claim: number): Loan | undefined =>
      this.latest?.panel === panel && this.latest.loan.claim === claim
        ? this.latest.loan
        : undefined;

    link.on('ready', () => this.suspend(panel));
    link.on('claimCamera', ({ claim, source }) => {
      if (panel.visible) void this.lend(panel, new Loan(link, claim), source);
    });
    link.on('openFeed', ({ claim, source }) => {
      void loanOf(claim)?.relay(this.sources.load(source));
    });
    link.on('frameTaken', ({ claim }) => loanOf(claim)?.frameTaken());
    link.on('cameraFailed', ({ claim }) => this.awaitFreeing(loanOf(claim)?.end()));
    link.on('suspendCamera', ({ claim }) => {
      if (loanOf(claim)) this.suspend(panel);
    });
    link.on('releaseCamera', ({ claim }) => {
      if (loanOf(claim)) this.turnOff();
    });
  }

  /** The panel is out of sight for now. The camera goes off; the camera page stays for its return. */
  suspend(panel: Panel): void {
    if (this.latest?.panel !== panel || this.latest.loan.isOver) return;
    this.suspended.add(panel);
    this.awaitFreeing(this.latest.loan.end());
  }

  /** Takes the camera from the panel that has it, and keeps the camera page for the next. */
  callBack(): void {
    if (!this.latest || this.latest.loan.isOver) return;
    const { loan } = this.latest;
    this.latest = undefined;
    this.awaitFreeing(loan.end());
    this.awaitFreeing(recall(loan));
  }

  forget(panel: Panel): void {
    this.suspended.delete(panel);
    // With no claim, the panel that the camera was called back for may never make one.
    if (!this.latest || this.latest.panel === panel) this.turnOff();
  }

  /** A setting has changed: the panel that wants the camera claims it anew. */
  reconsider(changed: 'source' | 'device'): void {
    if (!this.latest) return;
    const { loan } = this.latest;
    loan.link.send({ type: 'cameraSettingsChanged', claim: loan.claim });
    if (changed === 'source') this.sources.closeUnwantedPage();
  }

  /** Turns everything off. No hidden panel turns it on again, since the player has said "off". */
  turnOff(): void {
    this.awaitFreeing(this.latest?.loan.end());
    this.latest = undefined;
    this.suspended.clear();
    this.sources.closePage();
  }

  private async lend(panel: Panel, loan: Loan, asked?: 'browser'): Promise<void> {
    if (this.latest?.panel === panel) this.awaitFreeing(this.latest.loan.end());
    else this.callBack();
    this.latest = { panel, loan };
    this.suspended.delete(panel);
    await this.freed;
    if (loan.isOver) return;
    loan.link.send({ type: 'cameraGranted', claim: loan.claim, ...this.sources.plan(asked) });
  }

  private awaitFreeing(freeing: Promise<void> | undefined): void {
    this.freed = this.freed.then(() => freeing);
  }
}

/** Resolves once the page says that its own camera is off. */
function recall({ link, claim }: Loan): Promise<void> {
  const released = awaitAnswer(link, 'releaseCamera', (answer) => answer.claim === claim);
  link.send({ type: 'cameraRevoked', claim });
  return released;
}
