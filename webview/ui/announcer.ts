import { t } from '@vscode/l10n';
import { streakText } from '../../src/common/dayLine';
import type { Card } from './card';
import { keyName, marksText, starsText } from './cardParts';
import { describePart } from './day';
import { element } from '../base/dom';
import type { Cue, Shown } from './view';
import type { RunView } from '../engine/run';
import { playSound } from './sound';

/** Says what has changed since the last frame: to a screen reader, and in sounds. */
export class Announcer {
  readonly element = element('div', { class: 'visually-hidden', role: 'status' });
  private last: RunView | undefined;
  private lastCard = '';

  follow(
    { game, settings }: Shown,
    run: RunView,
    card: Card | undefined,
    feat: string | undefined,
  ): void {
    const { state, phase, count } = run;
    const before = this.last?.id === run.id ? this.last : undefined;
    this.last = run;
    const cues: (Cue | undefined)[] = [];
    if (!before && !card) cues.push({ announcement: game.opening?.(state) });
    if (before && before.state !== state) cues.push(game.cue?.(before.state, state));
    if (before && (before.phase !== phase || before.count !== count))
      cues.push(phaseCue(game, run));

    if (feat) cues.push({ sound: 'feat', announcement: feat });

    const reports = card?.reports?.flatMap(({ name, text }) => [name, text]) ?? [];
    const next = card?.buttons.find((one) => one && one.primary && one.key);
    const day = card?.summary?.day;
    const cardText = [
      card?.title,
      card?.score,
      ...(card?.badges ?? []),
      card?.stars && starsText(card.stars),
      card?.kicker,
      ...reports,
      ...(card?.lines ?? []),
      card?.marks && marksText(card.marks),
      card?.warning,
      ...(day ? [...day.parts.map(describePart), streakText(day.streak)] : []),
      next && t('{0}: press {1}', next.label, keyName(next.key ?? '')),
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
    if (sound && settings.sound) playSound(game.sounds[sound]);
  }
}

function phaseCue({ rules }: Shown['game'], { phase, state, count }: RunView): Cue | undefined {
  if (phase === 'over') return { sound: rules.outcome(state) };
  if (phase === 'playing') return { sound: 'start', announcement: t('Playing') };
  return phase === 'countdown' ? { sound: 'tick', announcement: `${count}` } : undefined;
}
