import { t } from '@vscode/l10n';
import { GAME_IDS, GAMES, modeOf } from '../../src/common/catalog';
import type { Dealer } from '../engine/dealer';
import type { Button, ButtonRow } from './card';
import { type Page, toggleSetting } from './page';

/** A row of buttons for each of the game's options, in a mode that they lead to. */
export function optionRows<State, Intent>(dealer: Dealer<State, Intent>): ButtonRow[] {
  const { modes, options = [] } = GAMES[dealer.gameId];
  const current = dealer.run && modeOf(dealer.gameId, dealer.run.deal.mode);
  const made = current?.choices ?? current?.playedAs;
  if (!made) return [];
  return options
    .filter(({ name }) => made[name])
    .map(({ name, label, choices }) => ({
      label: label(),
      buttons: Object.entries(choices).map(([choice, label]) => {
        const wanted = Object.entries({ ...made, [name]: choice });
        // A mode with a rule of its own has none of the other options.
        const mode = modes.find(
          ({ choices }) =>
            choices?.[name] === choice && wanted.every(([key, id]) => (choices[key] ?? id) === id),
        );
        const chosen = made[name] === choice;
        const run = (): void => void (chosen || dealer.dealAgain(false, mode?.id));
        return { label: label(), chosen, run };
      }),
    }));
}

/** The switch for the ghost, where the deal has one. */
export function ghostRows<State, Intent>(page: Page<State, Intent>): ButtonRow[] {
  const { score } = page.ghost;
  if (score === undefined) return [];
  const buttons = [true, false].map((isOn) => {
    const chosen = page.settings.ghost === isOn;
    const run = (): void => {
      if (!chosen) toggleSetting(page, 'ghost');
    };
    return { label: isOn ? t('Ghost of {0}', score) : t('No ghost'), chosen, run };
  });
  return [{ label: t('Race'), buttons }];
}

export function otherGames<State, Intent>({ dealer, link }: Page<State, Intent>): Button[] {
  return GAME_IDS.filter((id) => id !== dealer.gameId).map((game) => ({
    label: GAMES[game].title(),
    run: () => link.send({ type: 'openGame', game }),
  }));
}
