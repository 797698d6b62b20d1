import { t } from '@vscode/l10n';
import { GAME_IDS, GAMES, type GameId, modeOf } from './catalog';
import { SEED_COUNT, type Deal } from './deal';
import { plural } from './language';

// A code is one number in Crockford's base 32. Its characters hold the game (1), the mode (2),
// the seed (5) and a check (2). Codes are passed around for years, so none of this may change.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const RADIX = ALPHABET.length;
const LENGTH = 10;
const MODE_COUNT = RADIX ** 2;
const CHECK_COUNT = RADIX ** 2;

/**
 * The check makes the whole number leave 1 when divided by this prime. A wrong character or a swap
 * of neighbours changes the number by a product of factors up to 32, so never by a multiple of it.
 */
const PRIME = 1021;

type CodeFault = 'character' | 'tooShort' | 'tooLong' | 'checksum' | 'newerVersion';

export interface CodedDeal {
  readonly game: GameId;
  readonly deal: Deal;
}

export type ParsedCode = CodedDeal | { readonly fault: CodeFault; readonly message: string };

/** A code holds no image file: whoever plays it gets the image that its seed draws. */
export function gameCode(game: GameId, deal: Pick<Deal, 'mode' | 'seed'>): string {
  const codes = GAMES[game].code * MODE_COUNT + modeOf(game, deal.mode).code;
  const unchecked = (codes * SEED_COUNT + deal.seed) * CHECK_COUNT;
  const number = unchecked + ((PRIME + 1 - (unchecked % PRIME)) % PRIME);
  return number
    .toString(RADIX)
    .padStart(LENGTH, '0')
    .replace(/./g, (digit) => ALPHABET.charAt(parseInt(digit, RADIX)))
    .replace(/.{4}/g, '$&-');
}

export function parseGameCode(text: string): ParsedCode {
  const characters = codeWithin(text).match(/[^\s-]/gu) ?? [];
  const stranger = characters.find((character) => digitOf(character) < 0);
  if (stranger !== undefined) {
    const message = t('No code has “{0}” in it. Check that character.', stranger);
    return { fault: 'character', message };
  }
  if (characters.length < LENGTH) {
    const message = t('Too short: {0} of the {1} characters of a code.', characters.length, LENGTH);
    return { fault: 'tooShort', message };
  }
  if (characters.length > LENGTH) {
    const message = plural(
      t(
        'one: Too long: {0} character, where a code has {1}. | other: Too long: {0} characters, where a code has {1}.',
      ),
      characters.length,
      LENGTH,
    );
    return { fault: 'tooLong', message };
  }
  const number = characters.reduce((sum, character) => sum * RADIX + digitOf(character), 0);
  if (number % PRIME !== 1) {
    const message = t('A character is mistyped, or two are swapped. Compare with the original.');
    return { fault: 'checksum', message };
  }
  return readDeal(Math.floor(number / CHECK_COUNT));
}

/** Chat and mail programs restyle dashes, and slip in invisible characters. */
export function unstyled(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Dash}/gu, '-');
}

function codeWithin(text: string): string {
  const plain = unstyled(text);
  const grouped = plain.match(/(?<![\w-])\w{4}-\w{4}-\w{2}(?![\w-])/g)?.at(-1);
  // A result line ends in a dot, the word for "code" in the sender's language, and the code.
  return grouped ?? plain.trim().replace(/^.*(·\s*\S+|\bcode:?)\s/is, '');
}

/** Negative for a character that no code has. */
function digitOf(character: string): number {
  const meant = character.replace(/o/i, '0').replace(/[il]/i, '1');
  return /[0-9a-z]/i.test(meant) ? ALPHABET.indexOf(meant.toUpperCase()) : -1;
}

function readDeal(number: number): ParsedCode {
  const seed = number % SEED_COUNT;
  const codes = Math.floor(number / SEED_COUNT);
  const game = GAME_IDS.find((id) => GAMES[id].code === Math.floor(codes / MODE_COUNT));
  const mode = game && GAMES[game].modes.find(({ code }) => code === codes % MODE_COUNT);
  if (!game || !mode) {
    const message = t('This code is from a newer version of Arcade. Update Arcade to play it.');
    return { fault: 'newerVersion', message };
  }
  return { game, deal: { mode: mode.id, seed } };
}
