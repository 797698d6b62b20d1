import { element } from '../base/dom';
import type { Run } from '../engine/run';
import type { Card } from './card';
import './cheers.css';
import { featsOf } from './goals';
import type { Page } from './page';

const CONFETTI = 28;
const FEAT_MS = 2000;
const GOLDEN_ANGLE = 137.5;

/** Marks a feat in mid-run with a word on the board's edge, and a win with confetti. */
export class Cheers<State, Intent> {
  readonly element = element('div', { class: 'cheers', 'aria-hidden': 'true' });
  private last: { run: Run<State, Intent>; feats: string[]; hasWon: boolean } | undefined;

  private featAt = 0;

  constructor(private readonly page: Page<State, Intent>) {}

  /** Returns a feat that is new in this frame. */
  follow(run: Run<State, Intent>, card: Card | undefined): string | undefined {
    const before = this.last?.run === run ? this.last : undefined;
    const feats = featsOf(this.page);
    const hasWon = run.ended && (card?.isWin === true || before?.hasWon === true);
    this.last = { run, feats, hasWon };
    if (!before) {
      this.element.replaceChildren();
      return undefined;
    }
    const feat = run.ended ? undefined : feats.find((text) => !before.feats.includes(text));
    const isStale = card ? !hasWon : performance.now() - this.featAt > FEAT_MS;
    if (feat) {
      this.featAt = performance.now();
      this.element.replaceChildren(element('p', { class: 'feat' }, feat));
    } else if (hasWon && !before.hasWon) this.element.replaceChildren(confetti());
    else if (isStale) this.element.firstChild?.remove();
    return feat;
  }
}

function confetti(): HTMLElement {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = element('i');
    piece.style.setProperty('--angle', `${index * GOLDEN_ANGLE}deg`);
    piece.style.setProperty('--reach', `${18 + (30 * index) / CONFETTI}cqmax`);
    return piece;
  });
  return element('div', { class: 'confetti' }, ...pieces);
}
