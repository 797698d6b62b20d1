import { t } from '@vscode/l10n';

export type Marks = readonly [number, number, number];

/** 0 for none, up to 3 for gold. */
export function medalOf(marks: Marks, score: number): number {
  return marks.filter((mark) => score >= mark).length;
}

export function medalName(medal: number): string | undefined {
  return [t('Bronze'), t('Silver'), t('Gold')][medal - 1];
}

/** Only for a chat. An editor may have no font for them. */
export function medalSign(medal: number): string {
  return ['🥉', '🥈', '🥇'][medal - 1] ?? '';
}

/** From what a good bot scores on a deal, and the most that comes of not playing. */
export function marksFrom(good: number, lazy: number): Marks {
  const above = (share: number, lower: number): number =>
    Math.round(Math.max(share * good, lower + 0.15 * good, lower + 1));
  const bronze = Math.max(Math.round(0.25 * good), lazy + 1);
  const silver = above(0.5, bronze);
  return [bronze, silver, above(0.75, silver)];
}
