import calledIcon from '@vscode/codicons/src/icons/bell.svg';
import stoppedIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import failedIcon from '@vscode/codicons/src/icons/error.svg';
import endedIcon from '@vscode/codicons/src/icons/info.svg';
import succeededIcon from '@vscode/codicons/src/icons/pass.svg';
import asksIcon from '@vscode/codicons/src/icons/question.svg';
import emptyStar from '@vscode/codicons/src/icons/star-empty.svg';
import fullStar from '@vscode/codicons/src/icons/star-full.svg';
import { t } from '@vscode/l10n';
import type { GameId } from '../../src/common/catalog';
import type { Marks } from '../../src/common/medals';
import { button, element, icon } from '../base/dom';
import type { Choice } from '../engine/events';
import { tileFace } from './art';
import type { Button, ButtonRow, Card, Report } from './card';
import { describePart, medalDisc, partFace, streakView, weekView } from './day';

export type Choose = (choice: Choice) => void;

const RESULT_ICONS = {
  succeeded: succeededIcon,
  failed: failedIcon,
  ended: endedIcon,
  stopped: stoppedIcon,
  done: succeededIcon,
  asks: asksIcon,
  called: calledIcon,
  quiet: calledIcon,
  signalled: endedIcon,
};

export function keyName(key: string): string {
  return { Space: t('Space'), Enter: t('Enter'), Esc: t('Esc') }[key] ?? key;
}

const keyCap = (key: string | undefined): HTMLElement | undefined =>
  key ? element('kbd', { 'aria-hidden': 'true' }, keyName(key)) : undefined;

export function actionButton({ label, does, key, primary }: Button, choose: Choose): HTMLElement {
  return button(
    { class: primary ? 'primary' : 'secondary', 'aria-keyshortcuts': key, 'data-label': label },
    () => does && choose(does),
    label,
    keyCap(key),
  );
}

export function menuButton({ label, detail, does, key }: Button, choose: Choose): HTMLElement {
  const attributes = { 'aria-haspopup': 'dialog', 'aria-keyshortcuts': key, 'data-label': label };
  return button(
    { class: 'opener', ...attributes },
    () => does && choose(does),
    element('span', {}, label, ' ', keyCap(key)),
    ' ',
    detail !== undefined && element('small', {}, detail),
  );
}

export function optionRow({ label: name, buttons }: ButtonRow, choose: Choose): HTMLElement {
  const choices = buttons.map(({ label, chosen, does }) =>
    button(
      { class: 'choice', 'aria-pressed': `${chosen}`, 'data-label': `${name} ${label}` },
      () => does && choose(does),
      label,
    ),
  );
  return element(
    'div',
    { class: 'option' },
    element('span', { 'aria-hidden': 'true' }, name),
    element('div', { class: 'choices', role: 'group', 'aria-label': name }, ...choices),
  );
}

export function gameTile(game: GameId, choose: Choose): HTMLElement {
  return button(
    { class: 'tile', 'data-label': game },
    () => choose({ type: 'send', message: { type: 'openGame', game } }),
    ...tileFace(game),
  );
}

export function starsText(count: number): string {
  return t('{0} of 3 stars', count);
}

export function stars(count: number): HTMLElement {
  const icons = [1, 2, 3].map((star) => icon(star <= count ? fullStar : emptyStar));
  return element('p', { class: 'stars', role: 'img', 'aria-label': starsText(count) }, ...icons);
}

export function marksText([bronze, silver, gold]: Marks): string {
  return t('Bronze {0}, silver {1}, gold {2}.', bronze, silver, gold);
}

export function marks(scores: Marks): HTMLElement {
  const each = scores.map((score, at) => element('span', {}, medalDisc(at + 1), `${score}`));
  return element('p', { class: 'marks', role: 'img', title: marksText(scores) }, ...each);
}

export function report({ name, text, message, result }: Report): HTMLElement {
  const quote = message !== undefined && element('q', {}, message);
  const words = element('span', {}, name !== '' && element('code', {}, name), ' ', text, quote);
  return element('p', { class: `report ${result}` }, icon(RESULT_ICONS[result]), words);
}

export function summary({ day, untilNext }: NonNullable<Card['summary']>): HTMLElement {
  const parts = day.parts.map((part) =>
    element('div', { class: 'tile', title: describePart(part) }, ...partFace(part)),
  );
  return element(
    'div',
    { class: 'summary' },
    element('div', { class: 'parts' }, ...parts),
    element(
      'div',
      { class: 'days' },
      weekView(day),
      streakView(day),
      element('small', {}, untilNext),
    ),
  );
}
