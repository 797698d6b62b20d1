import { t } from '@vscode/l10n';
import { type ChallengeDay, unplayedPart } from '../../src/common/challenge';
import { dayLine } from '../../src/common/dayLine';
import { plural } from '../../src/common/language';
import { button, type Child, element } from '../base/dom';
import { describePart, partFace, streakView, timeToNextDay, weekView } from '../ui/day';
import { Section, type Send } from './section';

interface Today {
  readonly day: ChallengeDay;
  readonly longestStreak: number;
  /** A part waits on the shelf. */
  readonly isUnderWay: boolean;
}

export class TodaySection extends Section {
  constructor(private readonly send: Send) {
    super('today', t("Today's challenge"));
  }

  draw(today: Today): void {
    const untilNext = today.isUnderWay || unplayedPart(today.day) ? undefined : timeToNextDay();
    this.show([today, untilNext], () => this.partsOf(today, untilNext));
  }

  private partsOf({ day, longestStreak, isUnderWay }: Today, untilNext?: string): Child[] {
    const { send } = this;
    const parts = day.parts.map((part) =>
      button(
        { class: 'tile', title: describePart(part) },
        () => send({ type: 'playDaily', game: part.game }),
        ...partFace(part),
      ),
    );
    const isBegun = day.parts.some(({ tries }) => tries > 0);
    const starting = isBegun ? t('Play the next part') : t('Play the challenge');
    const playing = isUnderWay ? t('Finish your part') : starting;
    const next = button(
      { class: untilNext ? 'secondary' : 'primary' },
      () => send(untilNext ? { type: 'copy', text: dayLine(day) } : { type: 'playDaily' }),
      untilNext ? t('Copy result') : playing,
    );
    const longest = plural(t('one: Longest: {0} day | other: Longest: {0} days'), longestStreak);
    return [
      element('div', { class: 'parts' }, ...parts),
      element('div', { class: 'days' }, weekView(day), streakView(day, longest)),
      next,
      untilNext !== undefined && element('small', {}, untilNext),
    ];
  }
}
