import { t } from '@vscode/l10n';

export const RANKINGS = ['points', 'times', 'daily'] as const;
/** Most points first; least milliseconds first; or the most points of each day. */
export type Ranking = (typeof RANKINGS)[number];

export type Choices = Readonly<Record<string, string>>;

/** A way to play a game, with its own score tables. Its id and code are stored, and never change. */
export interface Mode {
  readonly id: string;
  readonly code: number;
  readonly ranking: Ranking;
  /** Looked up on use, once the translations are loaded. */
  readonly label: () => string;
  readonly help?: () => string;
  /** A challenge is played by the rules of another mode, which depends on the date. */
  readonly onDay?: (day: number) => Mode;
  /** Absent in a mode that the options do not lead to. */
  readonly choices?: Choices;
  /** In such a mode, the choices that the options show, and start from. */
  readonly playedAs?: Choices;
  /** A run is won once it has solved this many. */
  readonly levels?: number;
}

export interface Option {
  readonly name: string;
  readonly label: () => string;
  readonly choices: Readonly<Record<string, () => string>>;
}

export interface GameEntry {
  /** Its number in a game code. That and its id are stored, and never change. */
  readonly code: number;
  readonly title: () => string;
  /** For a tile, where the title is too long. */
  readonly shortTitle?: () => string;
  readonly summary: (hasCamera: boolean) => string;
  /** Its tile's picture: the shapes of an SVG of 64 by 40, whose middle square is always seen. */
  readonly art: string;
  readonly command: string;
  readonly folder: string;
  /** Its command deals the first, or the one last chosen if the options lead to the first. */
  readonly modes: readonly [Mode, ...Mode[]];
  readonly options?: readonly Option[];
  /** Its runs leave no ghost, and none pushes another off the shelf. */
  readonly isTurnBased?: boolean;
  /** Its command takes an image, and without one has Arcade pick one. */
  readonly picksImage?: boolean;
  /**
   * It plays an image's shape, so Arcade picks icons and logos for it. The shape is then the whole
   * deal: a solved one is not played again, and no code can hold a game on the player's own image.
   */
  readonly playsShapes?: boolean;
  /** A second command, which takes an image or asks for one. */
  readonly imageCommand?: string;
  /** Its place counts from 1, and its sign stands for it in a day's line. */
  readonly challengePart?: { readonly place: number; readonly sign: string };
}

export const CHALLENGE = 'challenge';

export const STANDARD: Mode = {
  ...pointsMode('standard', 0, () => t('Standard')),
  choices: { rules: 'standard' },
};

export function challenge(code: number, modes: readonly [Mode, ...Mode[]]): Mode {
  const onDay = (day: number): Mode => modes[day % modes.length] ?? modes[0];
  return { id: CHALLENGE, code, ranking: 'daily', label: () => t('Challenge'), onDay };
}

/** The first release's challenge, which its codes and scores name. */
export function plainDaily(code: number, mode: Mode): Mode {
  const label = (): string => t('Daily challenge');
  return { id: 'daily', code, ranking: 'daily', label, onDay: () => mode };
}

export function rulesOption(twists: readonly Mode[]): Option {
  const choices = Object.fromEntries([STANDARD, ...twists].map(({ id, label }) => [id, label]));
  return { name: 'rules', label: () => t('Mode'), choices };
}

export function pointsMode(id: string, code: number, label: () => string): Mode {
  return { id, code, ranking: 'points', label };
}

/** A mode with a rule of its own, and one size and speed. */
export function twist(id: string, code: number, words: () => [label: string, help: string]): Mode {
  return {
    ...pointsMode(id, code, () => words()[0]),
    help: () => words()[1],
    choices: { rules: id },
  };
}

export function labelOf(options: readonly Option[], chosen: Choices): string {
  return options.map(({ name, choices }) => choices[chosen[name] ?? '']?.()).join(', ');
}
