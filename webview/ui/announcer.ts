import { t } from '@vscode/l10n';
import type { Card } from './card';
import { element } from '../base/dom';
import type { Cue } from '../engine/game';
import type { Run, Step } from '../engine/run';
import type { Situation } from './page';
import { playSound } from './sound';

/** Says what has changed since the last frame: to a screen reader, and in sounds. */
export class Announcer<State, Intent> {
  readonly element = element('div', { class: 'visually-hidden', role: 'status' });
  private last: { run: Run<State, Intent>; state: State; step: Step; count: number } | undefined;
  private lastCard = '';

  constructor(private readonly situation: Situation<State, Intent>) {}

  follow(run: Run<State, Intent>, card: Card | undefined): void {
    const { game, settings } = this.situation;
    const { state, step, count } = run;
    const before = this.last?.run === run ? this.last : undefined;
    this.last = { run, state, step, count };
    const cues: (Cue | undefined)[] = [];
    if (before && before.state !== state) cues.push(game.cue?.(before.state, state));
    if (before && (before.step !== step || before.count !== count)) cues.push(this.stepCue(run));

    const cardText = [card?.title, card?.score, card?.badge, ...(card?.lines ?? []), card?.warning]
      .filter((part) => typeof part === 'string')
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

  private stepCue({ step, state, count }: Run<State, Intent>): Cue | undefined {
    if (step === 'over') return { sound: this.situation.game.rules.outcome(state) };
    if (step === 'playing') return { sound: 'start', announcement: t('Playing') };
    return step === 'countdown' ? { sound: 'tick', announcement: `${count}` } : undefined;
  }
}
