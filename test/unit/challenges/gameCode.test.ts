import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { gameCode, parseGameCode } from '../../../src/common/gameCode';
import { GAME_IDS, GAMES, modeOf } from '../../../src/common/catalog';
import { dated, freshDeal, SEED_COUNT } from '../../../src/common/deal';

const ALPHABET = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'];

const deals = fc.constantFrom(...GAME_IDS).chain((game) =>
  fc.record({
    game: fc.constant(game),
    deal: fc.record({
      mode: fc.constantFrom(...GAMES[game].modes.map(({ id }) => id)),
      seed: fc.integer({ min: 0, max: SEED_COUNT - 1 }),
    }),
  }),
);

const forAllDeals = (check, numRuns) => fc.assert(fc.property(deals, check), { seed: 7, numRuns });
const faultOf = (text) => parseGameCode(text).fault;

describe('game codes', () => {
  // These are in people's chats: a change that breaks one of them is wrong.
  for (const [code, game, mode, seed] of [
    ['0000-0000-01', 'snake', 'normal.medium.solid', 0],
    ['10HZ-ZZZZ-7E', 'classic', 'fast.large.wrap', 33554431],
    ['2000-001A-SH', 'trail', 'standard', 42],
    ['304K-2B80-2P', 'puzzle', '4.slide', 20000000],
    ['4001-5NM7-AA', 'racer', 'standard', 1234567],
  ]) {
    it(`${code} is ${game}, ${mode}, seed ${seed} for ever`, () => {
      assert.equal(gameCode(game, { mode, seed }), code);
      assert.deepEqual(parseGameCode(code), { game, deal: { mode, seed } });
    });
  }

  it('keeps every game and mode at the number that codes hold', () => {
    const grid = `normal.medium.solid slow.small.solid slow.small.wrap slow.medium.solid
      slow.medium.wrap slow.large.solid slow.large.wrap normal.small.solid normal.small.wrap
      normal.medium.wrap normal.large.solid normal.large.wrap fast.small.solid fast.small.wrap
      fast.medium.solid fast.medium.wrap fast.large.solid fast.large.wrap`;
    Object.entries({
      snake: grid,
      classic: `${grid} daily blocks portals poison rush challenge`,
      trail: 'standard rush',
      puzzle:
        'campaign 3.swap 3.slide 4.swap 4.slide 5.swap 5.slide 6.swap 6.slide sprint challenge',
      racer: 'standard daily rally challenge',
    }).forEach(([game, names], position) => {
      const modes = names.split(/\s+/);
      assert.equal(GAMES[game].code, position);
      modes.forEach((mode, code) => assert.equal(modeOf(game, mode).code, code));
      const codes = GAMES[game].modes.map(({ code }) => code);
      assert.equal(new Set(codes).size, codes.length);
    });
  });

  it('gives back the deal it was made from', () => {
    forAllDeals(({ game, deal }) => {
      assert.deepEqual(parseGameCode(gameCode(game, deal)), { game, deal: { ...deal } });
    }, 500);
  });

  it('catches every single mistyped character and every swap of neighbours', () => {
    forAllDeals(({ game, deal }) => {
      const right = [...gameCode(game, deal).replaceAll('-', '')];
      const slips = right.flatMap((character, place) => [
        ...ALPHABET.map((other) => right.with(place, other)),
        ...(place > 0 ? [right.with(place, right[place - 1]).with(place - 1, character)] : []),
      ]);
      for (const slip of slips.map((characters) => characters.join(''))) {
        if (slip !== right.join('')) assert.equal(faultOf(slip), 'checksum', slip);
      }
    }, 40);
  });

  it('makes no code for a mode that the game lacks', () => {
    assert.throws(() => gameCode('trail', { mode: 'daily', seed: 1 }), /no mode daily/);
  });

  it('answers any text with a deal or an explanation', () => {
    const answered = (text) => {
      const parsed = parseGameCode(text);
      return 'game' in parsed || parsed.message.length > 0;
    };
    fc.assert(fc.property(fc.string({ unit: 'binary' }), answered), { seed: 7 });
  });
});

describe('a game code as people pass it on', () => {
  for (const text of [
    '4001-5nm7-aa',
    '40015NM7AA',
    '  4001 5NM7 AA\n',
    '4OOI-5NM7-AA',
    '4ool-5NM7-AA',
    '4001–5NM7–AA',
    '4001\u200b-5NM7\u200b-AA',
    '４００１－５ＮＭ７－ＡＡ',
    '`4001-5NM7-AA`',
    'code 4001 5NM7 AA',
    'Arcade · Racer · 42 · code 4001-5NM7-AA',
    'Arcade · Racer · Daily challenge 2026-12-25 · 42 · code 4001-5NM7-AA',
    'Arcade · Racer · 42 · código 40015NM7AA',
    '“Arcade · Racer · 42 · code 4001-5NM7-AA”. Beat that!',
  ]) {
    it(`reads ${JSON.stringify(text)}`, () => {
      const deal = { mode: 'standard', seed: 1234567 };
      assert.deepEqual(parseGameCode(text), { game: 'racer', deal });
    });
  }

  for (const [text, fault, message] of [
    ['', 'tooShort', /0 of the 10/],
    ['4001-5NM7-A', 'tooShort', /9 of the 10/],
    ['Arcade · Racer · 42 · code 4001-5NM7-', 'tooShort', /8 of the 10/],
    ['4001-5NM7-AA7', 'tooLong', /11 characters/],
    ['4001-5NM7-AU', 'character', /“U”/],
    ['4001-5NM7-ß', 'character', /“ß”/],
    ['4001-5NM7-A🐍', 'character', /“🐍”/],
    ['0000-0000-00', 'checksum', /mistyped/],
    ['Z000-0005-95', 'newerVersion', /Update Arcade/],
    ['4Z80-0005-K7', 'newerVersion', /Update Arcade/],
  ]) {
    it(`explains ${JSON.stringify(text)}`, () => {
      assert.equal(faultOf(text), fault);
      assert.match(parseGameCode(text).message, message);
    });
  }
});

describe('the code of a daily challenge', () => {
  const deal = freshDeal('racer', 'daily', 20812);
  const readOn = (today, code) => {
    const { game, deal } = parseGameCode(code);
    return dated(game, deal, today);
  };

  it('is the challenge on its own date', () => {
    assert.equal(gameCode('racer', deal), '4010-0MAC-V2');
    assert.deepEqual(readOn(20812, '4010-0MAC-V2'), deal);
  });

  it('deals an ordinary game from the same seed on the days before and after', () => {
    for (const today of [20811, 20813]) {
      for (const [mode, played] of Object.entries({
        daily: 'normal.medium.solid',
        challenge: 'blocks',
      }))
        assert.deepEqual(readOn(today, gameCode('classic', { ...deal, mode })), {
          mode: played,
          seed: 20812,
        });
    }
  });
});
