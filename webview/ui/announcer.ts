import { t } from '@vscode/l10n';
import { type Card, starsText } from './card';
import { element } from '../base/dom';
import type { Cue } from './view';
import type { Phase, Run } from '../engine/run';
import type { Page } from './page';
import { playSound } from './sound';

/** Says what has changed since the last frame: to a screen reader, and in sounds. */
export class Announcer<State, Intent> {
  readonly element = element('div', { class: 'visually-hidden', role: 'status' });
  private last: { run: Run<State, Intent>; state: State; phase: Phase; count: number } | undefined;
  private lastCard = '';

  constructor(private readonly page: Page<State, Intent>) {}

  follow(run: Run<State, Intent>, card: Card | undefined, feat: string | undefined): void {
    const { game, settings } = this.page;
    const { state, phase, count } = run;
    const before = this.last?.run === run ? this.last : undefined;
    this.last = { run, state, phase, count };
    const cues: (Cue | undefined)[] = [];
    if (!before && !card) cues.push({ announcement: game.opening?.(state) });
    if (before && before.state !== state) cues.push(game.cue?.(before.state, state));
    if (before && (before.phase !== phase || before.count !== count)) cues.push(this.phaseCue(run));

    if (feat) cues.push({ sound: 'feat', announcement: feat });

    const reports = card?.reports?.flatMap(({ name, text }) => [name, text]) ?? [];
    const cardText = [
      card?.title,
      card?.score,
      ...(card?.badges ?? []),
      card?.stars && starsText(card.stars),
      ...reports,
      ...(card?.lines ?? []),
      card?.warning,
    ]
      .filter((part) => typeof part === 'string')
      .filter(Boolean)
      .map((part) => part.replace(/[^\p{P}]$/u, '$&.'))
      .join(' ');
    if (cardText !== this.lastCard) cues.push({ announcement: cardText });
    this.lastCard = cardText;

    const words = cues.map((cue) => cue?.announcement).filter(Boolean);
    // A new node is read out even if it has the same words as the last one.
    if (words.length > 0) this.element.replaceChildren(element('p', {}, words.join(' ')));
    const sound = cues.findLast((cue) => cue?.sound)?.sound;
    if (sound && settings.sound) playSound(sound);
  }

  private phaseCue({ phase, state, count }: Run<State, Intent>): Cue | undefined {
    if (phase === 'over') return { sound: this.page.game.rules.outcome(state) };
    if (phase === 'playing') return { sound: 'start', announcement: t('Playing') };
    return phase === 'countdown' ? { sound: 'tick', announcement: `${count}` } : undefined;
  }
}
