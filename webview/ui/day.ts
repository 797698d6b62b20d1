// A day of the challenge, as the summary and the front door both show it.
import flameIcon from '@vscode/codicons/src/icons/flame.svg';
import { t } from '@vscode/l10n';
import { dateOf, MINUTE_MS, msUntilMidnight } from '../../src/common/calendar';
import { GAMES } from '../../src/common/catalog';
import type { ChallengeDay, Part } from '../../src/common/challenge';
import { streakText } from '../../src/common/dayLine';
import { medalName } from '../../src/common/medals';
import { type Child, element, icon } from '../base/dom';
import { tileFace } from './art';
import './day.css';

export function describePart({ game, tries, score, medal }: Part): string {
  const facts = tries > 0 ? [`${score}`, medalName(medal) ?? t('No medal')] : [t('Not played')];
  return [GAMES[game].title(), ...facts].join(', ');
}

/** A medal bears its place, so that it is told by more than its colour. */
export function medalDisc(medal: number): HTMLElement {
  const sign = medal > 0 ? `${4 - medal}` : '✓';
  return element('i', { class: 'medal', 'data-medal': `${medal}`, 'data-sign': sign });
}

export function partFace(part: Part): Child[] {
  const { game, tries, score, medal } = part;
  const word = tries > 0 ? element('b', {}, `${score}`) : undefined;
  return [...tileFace(game, word, describePart(part)), tries > 0 && medalDisc(medal)];
}

export function weekView({ week }: ChallengeDay): HTMLElement {
  const names = (weekday: 'narrow' | 'long'): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(document.documentElement.lang, { weekday, timeZone: 'UTC' });
  const [letters, words] = [names('narrow'), names('long')];
  const meanings = { none: t('Not played'), some: t('Partly played'), all: t('All parts played') };
  const days = week.map(({ day, played }) => {
    const title = t('{0}: {1}', words.format(dateOf(day)), meanings[played]);
    const attributes = { role: 'img', title, 'data-played': played };
    return element('span', attributes, letters.format(dateOf(day)));
  });
  return element('div', { class: 'week', role: 'group', 'aria-label': t('This week') }, ...days);
}

export function streakView({ streak }: ChallengeDay, title?: string): HTMLElement {
  const text = streak > 0 ? streakText(streak) : t('No streak yet');
  return element(
    'p',
    { class: streak > 0 ? 'streak lit' : 'streak', title },
    icon(flameIcon),
    text,
  );
}

export function timeToNextDay(): string {
  const minutes = Math.ceil(msUntilMidnight(new Date()) / MINUTE_MS);
  return minutes < 60
    ? t('Next challenge in {0} min', minutes)
    : t('Next challenge in {0} h {1} min', Math.floor(minutes / 60), minutes % 60);
}
