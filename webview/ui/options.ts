import { t } from '@vscode/l10n';
import { GAME_IDS, GAMES, modeOf } from '../../src/common/catalog';
import type { Snapshot } from '../engine/events';
import type { Button, ButtonRow } from './card';

export function optionRows({ gameId, run }: Snapshot): ButtonRow[] {
  const { modes, options = [] } = GAMES[gameId];
  const current = run && modeOf(gameId, run.deal.mode);
  const made = current?.choices ?? current?.playedAs;
  if (!made) return [];
  return options
    .filter(({ name }) => made[name])
    .map(({ name, label, choices }) => ({
      label: label(),
      buttons: Object.entries(choices).map(([choice, label]): Button => {
        const wanted = Object.entries({ ...made, [name]: choice });
        // A mode with a rule of its own has none of the other options.
        const mode = modes.find(
          ({ choices }) =>
            choices?.[name] === choice && wanted.every(([key, id]) => (choices[key] ?? id) === id),
        );
        const chosen = made[name] === choice;
        return {
          label: label(),
          chosen,
          does: chosen ? undefined : { type: 'deal', like: 'last', mode: mode?.id },
        };
      }),
    }));
}

export function ghostRows({ ghost, settings }: Snapshot): ButtonRow[] {
  if (!ghost) return [];
  const buttons = [true, false].map((isOn): Button => {
    const [label, chosen] = [
      isOn ? t('Ghost of {0}', ghost.score) : t('No ghost'),
      settings.ghost === isOn,
    ];
    return { label, chosen, does: chosen ? undefined : { type: 'toggle', setting: 'ghost' } };
  });
  return [{ label: t('Race'), buttons }];
}

export function otherGames({ gameId }: Snapshot): Button[] {
  return GAME_IDS.filter((id) => id !== gameId).map((game) => ({
    label: GAMES[game].title(),
    does: { type: 'send', message: { type: 'openGame', game } },
  }));
}
