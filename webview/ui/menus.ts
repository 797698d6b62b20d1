import { t } from '@vscode/l10n';
import { GAME_IDS, GAMES, optionsOf } from '../../src/common/catalog';
import type { Switch } from '../../src/common/settings';
import type { Menu, Snapshot } from '../engine/events';
import { closing, MENU_LETTERS } from '../engine/keys';
import type { Button, ButtonRow, Card } from './card';
import type { Shown } from './view';

const opening = (menu: Menu): Pick<Button, 'does' | 'key'> => ({
  does: { type: 'menu', menu },
  key: MENU_LETTERS[menu].toUpperCase(),
});

export function otherGamesButton(): Button {
  return { label: t('Other games'), ...opening('games') };
}

/** It names each choice. Beside other options, the standard rules go without saying. */
export function optionsButton(now: Shown): Button | false {
  const own = modeRows(now);
  const rows = [...(own.length > 2 ? own.slice(1) : own), ...ghostRows(now)];
  const detail = rows.map(({ label, buttons }) =>
    t('{0}: {1}', label, buttons.find(({ chosen }) => chosen)?.label ?? '').replaceAll(
      ' ',
      '\u00a0',
    ),
  );
  return (
    rows.length > 0 && { label: t('Options'), detail: detail.join(' · '), ...opening('options') }
  );
}

export function menuCard(now: Shown, menu: Menu): Card {
  const close = { does: closing(menu), key: 'Esc' };
  if (menu === 'options') {
    const rows = [...modeRows(now), ...ghostRows(now), ...cameraRows(now)];
    const done = { ...close, label: t('Close'), primary: true };
    return { title: t('Options'), isMenu: true, lines: [], rows, buttons: [done] };
  }
  const games = GAME_IDS.filter((id) => id !== now.gameId);
  const back = { ...close, label: t('Back') };
  return { title: t('Other games'), isMenu: true, lines: [], games, buttons: [back] };
}

function modeRows({ gameId, run, comingMode, choices: remembered }: Snapshot): ButtonRow[] {
  if (!run) return [];
  // The marks follow the board, but a click builds on the last one, whose deal may be under way.
  const coming = optionsOf(gameId, comingMode ?? run.deal.mode);
  const made = Object.fromEntries(coming.map(({ name, chosen }) => [name, chosen]));
  return optionsOf(gameId, run.deal.mode).map(({ name, label, choices, chosen }) => ({
    label: label(),
    buttons: Object.entries(choices).map(([choice, label]): Button => {
      const wanted = Object.entries({ ...remembered, ...made, [name]: choice });
      // A mode with a rule of its own has none of the other options.
      const mode = GAMES[gameId].modes.find(
        ({ choices }) =>
          choices?.[name] === choice && wanted.every(([key, id]) => (choices[key] ?? id) === id),
      );
      return {
        label: label(),
        chosen: chosen === choice,
        does: made[name] === choice ? undefined : { type: 'deal', like: 'last', mode: mode?.id },
      };
    }),
  }));
}

function ghostRows(now: Snapshot): ButtonRow[] {
  const { ghost } = now;
  if (!ghost) return [];
  return [switchRow(now, 'ghost', t('Opponent'), [t('No ghost'), t('Ghost of {0}', ghost.score)])];
}

function cameraRows(now: Shown): ButtonRow[] {
  if (!now.hasCamera || now.game.video !== 'behind' || now.game.pace !== 'realTime') return [];
  return [
    switchRow(now, 'camera.startWithGames', t('Camera'), [t('When I ask'), t('With every game')]),
  ];
}

function switchRow(
  { settings }: Snapshot,
  setting: Switch,
  label: string,
  offAndOn: string[],
): ButtonRow {
  const buttons = offAndOn.map((label, at): Button => {
    const chosen = settings[setting] === (at === 1);
    return { label, chosen, does: chosen ? undefined : { type: 'toggle', setting } };
  });
  return { label, buttons };
}
