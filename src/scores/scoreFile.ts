import { t } from '@vscode/l10n';
// The package's default entry is a UMD module, which cannot be bundled.
import { parse, type ParseError } from 'jsonc-parser/lib/esm/main.js';
import * as v from 'valibot';
import { CHALLENGE_GAMES, GameIdSchema } from '../common/catalog';
import { decodeText } from '../common/decoding';
import { FOUR_PARTS, TRAVEL } from './days';
import { isKnown } from './entries';
import { decode, encode, FORMAT } from './format';
import type { Ledger } from './ledger';

/** The fullest export, indented deeply and saved as UTF-16, is well under this. */
const MAX_MEGABYTES = 4;

export type ScoreFile =
  { readonly ledger: Ledger; readonly faults: readonly string[] } | { readonly refusal: string };

export function writeScoreFile(ledger: Ledger, keptAside: readonly unknown[] = []): string {
  const extras = keptAside.length > 0 ? { keptAside } : {};
  // In ASCII, which no editor harms by saving it in another encoding.
  return `${JSON.stringify({ ...encode(ledger), ...extras }, undefined, 2)}\n`.replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function refuseSize(bytes: number): ScoreFile | undefined {
  if (bytes <= MAX_MEGABYTES * 2 ** 20) return undefined;
  return { refusal: t('It is over {0} MB, far larger than any score file.', MAX_MEGABYTES) };
}

export function readScoreFile(bytes: Uint8Array): ScoreFile {
  const tooLarge = refuseSize(bytes.length);
  if (tooLarge) return tooLarge;
  const text = decodeText(bytes);
  if (text === undefined)
    return { refusal: t('It is not UTF-8 text. If it holds scores, save it as UTF-8 first.') };
  if (text.trim() === '') return { refusal: t('It is empty.') };
  const json = parseJson(withoutFence(text));
  if ('refusal' in json) return json;
  const reading = decode(json.value);
  if (reading.status === 'read') return { ledger: reading.ledger, faults: reading.faults };
  return reading.status === 'newer'
    ? { refusal: t('It was made by a newer version of Arcade, so update Arcade first.') }
    : { refusal: t('It is JSON, but holds no Arcade scores.') };
}

/** Leaves out games and modes that this release lacks, which could be of any size. */
export function knownPart(ledger: Ledger): Ledger {
  const hasChallenge = (game: string): boolean => CHALLENGE_GAMES.some((part) => part === game);
  return {
    ...ledger,
    entries: ledger.entries.filter(isKnown),
    tries: ledger.tries.filter(({ game }) => hasChallenge(game)),
    tallies: new Map([...ledger.tallies].filter(([key]) => v.is(GameIdSchema, key.split('/')[0]))),
    days: new Map(
      [...ledger.days].filter(
        ([game]) => [TRAVEL, FOUR_PARTS].includes(game) || hasChallenge(game),
      ),
    ),
  };
}

/** Text copied from a chat comes in a Markdown code block. Line numbers stay as they were. */
function withoutFence(text: string): string {
  return text.replace(/^[ \t]*```\w*/gm, '');
}

/** Allows comments and trailing commas, as the editor does in its own files. */
function parseJson(text: string): { value: unknown } | { refusal: string } {
  const notScores = { refusal: t('It is not a JSON file of scores.') };
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    if (!errors[0]) return { value };
  } catch {
    // Nested more deeply than the stack allows.
    return notScores;
  }
  if (!text.includes(FORMAT)) return notScores;
  if (!text.trimEnd().endsWith('}'))
    return { refusal: t('It is cut off, or has other text at its end.') };
  const line = text.slice(0, errors[0].offset).split('\n').length;
  return { refusal: t('Its JSON is damaged at line {0}.', line) };
}
