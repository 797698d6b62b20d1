import { element } from '../base/dom';
import type { RunView } from '../engine/run';
import type { Card } from './card';
import './cheers.css';
import { featsOf } from './goals';
import type { Shown } from './view';

const CONFETTI = 28;
const FEAT_MS = 2000;
const GOLDEN_ANGLE = 137.5;

export class Cheers {
  readonly element = element('div', { class: 'cheers', 'aria-hidden': 'true' });
  private last: { id: string; feats: string[]; hasWon: boolean } | undefined;
  private featAt = 0;

  /** Returns a feat that is new in this frame. */
  follow(now: Shown, run: RunView, card: Card | undefined): string | undefined {
    const before = this.last?.id === run.id ? this.last : undefined;
    const feats = featsOf(now);
    const hasWon = run.ended && (card?.isWin === true || before?.hasWon === true);
    this.last = { id: run.id, feats, hasWon };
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
