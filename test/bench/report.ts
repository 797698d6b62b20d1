export interface Row {
  figure: string;
  ours: string;
  baseline?: string;
  target?: string;
  /** Absent for a figure that has no target. */
  met?: boolean;
}

export const mean = (values: number[]) => values.reduce((sum, x) => sum + x, 0) / values.length;

export const rootMeanSquare = (values: number[]) => Math.sqrt(mean(values.map((x) => x * x)));

export function quantile(values: number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * fraction;
  return mean([sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!]);
}

export const median = (values: number[]) => quantile(values, 0.5);

/** The median, with the lowest and the highest value. */
export function spread(values: number[], unit: string, digits = 0): string {
  const [middle, lowest, highest] = [0.5, 0, 1].map((at) => quantile(values, at).toFixed(digits));
  const figure = `${middle}${unit === '%' ? '' : ' '}${unit}`;
  return values.length > 1 ? `${figure} (${lowest} to ${highest})` : figure;
}

/** Ours beside the baseline, judged by the ratio of their medians. */
export function compare(
  figure: string,
  [ours, baseline]: number[][],
  { unit, digits, atMost }: { unit: string; digits?: number; atMost?: number },
): Row {
  const ratio = median(ours!) / median(baseline!);
  return {
    figure,
    ours: spread(ours!, unit, digits) + (Number.isFinite(ratio) ? `, ${ratio.toFixed(2)}×` : ''),
    baseline: spread(baseline!, unit, digits),
    ...(atMost && { target: `at most ${atMost}×`, met: ratio <= atMost }),
  };
}

export function markdownTable(rows: Row[]): string {
  const verdict = (met?: boolean) => (met === undefined ? '' : met ? 'yes' : '**no**');
  return [
    ['Figure', 'Arcade', 'Baseline', 'Target', 'Met'],
    Array(5).fill('---'),
    ...rows.map((row) => [row.figure, row.ours, row.baseline, row.target, verdict(row.met)]),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

/** `off` gives a clip's time off the fingertip: ours, and the baseline's. */
export function worstClip(where: string, clips: string[], off: (clip: string) => number[][]): Row {
  const behind = (clip: string) => median(off(clip)[0]!) - median(off(clip)[1]!);
  const worst = clips.toSorted((a, b) => behind(b) - behind(a))[0]!;
  return {
    figure: `Worst clip of \`rooms\`, ${where}`,
    ours: `${behind(worst).toFixed(1)} points behind, in \`${worst}\``,
    baseline: spread(off(worst)[1]!, '%', 1),
    target: 'at most 5',
    met: behind(worst) <= 5,
  };
}
