import type { GameId } from '../../src/common/catalog';
import type { ChallengeDay } from '../../src/common/challenge';
import type { Marks } from '../../src/common/medals';
import type { EndedWait } from '../../src/common/waits';
import type { Choice } from '../engine/events';

/** Buttons and menus together. A card is a few words and one next step, and never a form. */
export const MOST_CONTROLS = 5;

export interface Button {
  readonly label: string;
  readonly detail?: string;
  /** Nothing, for an option that is chosen already. */
  readonly does: Choice | undefined;
  readonly key?: string;
  readonly primary?: boolean;
  /** Set on a choice among several. */
  readonly chosen?: boolean;
}

export interface ButtonRow {
  readonly label: string;
  readonly buttons: readonly Button[];
}

export interface Report {
  readonly name: string;
  readonly text: string;
  readonly message?: string;
  readonly result: EndedWait['result'];
}

export interface Card {
  readonly title: string;
  /** Where in the challenge the run is. */
  readonly kicker?: string;
  readonly marks?: Marks;
  readonly score?: string;
  readonly stars?: number;
  readonly badges?: readonly string[];
  /** The first badge is then this medal's. */
  readonly medal?: number;
  readonly isWin?: boolean;
  readonly alert?: string;
  readonly warning?: string;
  readonly lines: readonly (string | false | undefined)[];
  readonly reports?: readonly Report[];
  readonly summary?: { readonly day: ChallengeDay; readonly untilNext: string };
  /** The most needed first: those that make too many are left off. */
  readonly buttons: readonly (Button | false)[];
  /** The buttons that open one. */
  readonly menus?: readonly (Button | false)[];
  readonly bar?: 'filling' | 'running';
  /** A menu lies in a card's place, and has either rows or games. */
  readonly isMenu?: boolean;
  readonly rows?: readonly ButtonRow[];
  readonly games?: readonly GameId[];
}

export function controlsOf(card: Card): Record<'buttons' | 'menus', Button[]> {
  const menus = card.menus?.filter((one) => one !== false) ?? [];
  const buttons = card.buttons.filter((one) => one !== false);
  return { menus, buttons: buttons.slice(0, MOST_CONTROLS - menus.length) };
}
