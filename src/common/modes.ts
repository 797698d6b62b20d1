import { t } from '@vscode/l10n';

// A variation is the id of one choice per option, joined by dots: `fast.small.wrap`, `4.slide`.

export const STANDARD = 'standard';
export const DAILY = 'daily';
export const CAMPAIGN = 'campaign';

export interface Option {
  readonly label: () => string;
  readonly choices: readonly { readonly id: string; readonly label: () => string }[];
}

export const GRID_OPTIONS: readonly Option[] = [
  {
    label: () => t('Speed'),
    choices: [
      { id: 'slow', label: () => t('Slow') },
      { id: 'normal', label: () => t('Normal') },
      { id: 'fast', label: () => t('Fast') },
    ],
  },
  {
    label: () => t('Board'),
    choices: [
      { id: 'small', label: () => t('Small') },
      { id: 'medium', label: () => t('Medium') },
      { id: 'large', label: () => t('Large') },
    ],
  },
  {
    label: () => t('Walls'),
    choices: [
      { id: 'solid', label: () => t('Solid') },
      { id: 'wrap', label: () => t('Wrap') },
    ],
  },
];

export const PUZZLE_SIZES = [3, 4, 5, 6];

export const PUZZLE_OPTIONS: readonly Option[] = [
  {
    label: () => t('Size'),
    choices: PUZZLE_SIZES.map((size) => ({ id: `${size}`, label: () => `${size}×${size}` })),
  },
  {
    label: () => t('Mode'),
    choices: [
      { id: 'swap', label: () => t('Swap') },
      { id: 'slide', label: () => t('Slide') },
    ],
  },
];

function everyVariation(options: readonly Option[], first: string): [string, ...string[]] {
  const all = options
    .reduce<string[][]>(
      (heads, { choices }) => heads.flatMap((head) => choices.map(({ id }) => [...head, id])),
      [[]],
    )
    .map((ids) => ids.join('.'));
  return [first, ...all.filter((variation) => variation !== first)];
}

export const GRID_VARIATIONS = everyVariation(GRID_OPTIONS, 'normal.medium.solid');
export const PUZZLE_VARIATIONS = everyVariation(PUZZLE_OPTIONS, '3.swap');

/** The variation with the choice for one of its options replaced. */
export function withChoice(variation: string, option: number, choice: string): string {
  return variation.split('.').with(option, choice).join('.');
}

/** A single picture is scored by its time in milliseconds, so the lowest score is the best. */
export function isTimed(variation: string): boolean {
  return PUZZLE_VARIATIONS.includes(variation);
}

/** Of a grid's choices it names those that differ from the standard, to fit in the sidebar. */
export function variationLabel(variation: string): string {
  if (variation === STANDARD || variation === GRID_VARIATIONS[0]) return t('Standard');
  if (variation === DAILY) return t('Daily challenge');
  if (variation === CAMPAIGN) return t('Campaign');
  const choices = [...GRID_OPTIONS, ...PUZZLE_OPTIONS].flatMap((option) => option.choices);
  return variation
    .split('.')
    .filter((id) => !GRID_VARIATIONS[0].split('.').includes(id))
    .map((id) => choices.find((choice) => choice.id === id)?.label() ?? id)
    .join(', ');
}
