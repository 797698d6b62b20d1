import { GAMES, modeOf } from '../../src/common/catalog';
import type { Dealer } from '../engine/dealer';
import type { ActionRow } from './card';

/** A row of buttons for each of the game's options, in a mode that they lead to. */
export function optionRows<State, Intent>(dealer: Dealer<State, Intent>): ActionRow[] {
  const { modes, options = [] } = GAMES[dealer.gameId];
  const current = dealer.run && modeOf(dealer.gameId, dealer.run.deal.mode);
  if (!current?.choices) return [];
  return options.map(({ name, label, choices }) => ({
    label: label(),
    actions: Object.entries(choices).map(([choice, label]) => {
      const wanted = Object.entries({ ...current.choices, [name]: choice });
      const mode = modes.find(({ choices }) => wanted.every(([key, id]) => choices?.[key] === id));
      const run = (): void => void (mode !== current && dealer.dealAgain(false, mode?.id));
      return { label: label(), chosen: mode === current, run };
    }),
  }));
}
