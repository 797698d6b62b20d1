import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/editor/paths';

/** Translations are about this much longer than English, and short ones more so. */
const GROWTH = 0.35;

/** Between marks, and with every word longer. The words stay readable, for the bots. */
function lengthened(text: string): string {
  const longer = text.replace(
    /\p{L}{2,}/gu,
    (word) => word + 'ø'.repeat(Math.ceil(word.length * GROWTH)),
  );
  return `‹${longer}›`;
}

export const MADE_UP: Record<string, string> = Object.fromEntries(
  Object.keys(JSON.parse(readFileSync(join(ROOT, 'l10n/bundle.l10n.json'), 'utf8'))).map((text) => [
    text,
    text.startsWith('one: ')
      ? text.replace(/(?<=(?:one|other): )[^|]*[^| ]/g, lengthened)
      : lengthened(text),
  ]),
);

/** The words of a text that did not come through a translation. */
export function untranslatedIn(text: string): string[] {
  let rest = text;
  while (/‹[^‹›]*›/.test(rest)) rest = rest.replace(/‹[^‹›]*›/g, ' ');
  return rest.match(/\p{L}{2,}/gu) ?? [];
}
