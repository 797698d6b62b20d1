import assert from 'node:assert/strict';
import { t } from '@vscode/l10n';
import { afterEach, describe, it } from 'mocha';
import manifest from '../../../package.json';
import { GAME_IDS, GAMES } from '../../../src/common/catalog';
import { plural, useLanguage } from '../../../src/common/language';
import { MADE_UP, untranslatedIn } from '../../support/madeUpLocale';
import { StandInHost } from '../../support/standInHost';
import { ended } from '../scores/samples';

const MOVES = 'one: {0} move | other: {0} moves';

describe('another language', () => {
  afterEach(() => useLanguage('en'));
  const moves = (...counts) => counts.map((count) => plural(t(MOVES), count));

  it('has as many plural forms as it needs', () => {
    useLanguage('pl', { [MOVES]: 'one: {0} ruch | few: {0} ruchy | other: {0} ruchów' });
    assert.deepEqual(moves(1, 2, 5, 22), ['1 ruch', '2 ruchy', '5 ruchów', '22 ruchy']);
    useLanguage('ja', { [MOVES]: { message: '{0} 手', comment: [] } });
    assert.deepEqual(moves(1, 2), ['1 手', '2 手']);
  });

  it('counts in English where there is no translation', () => {
    useLanguage('ru');
    assert.deepEqual(moves(0, 1, 21), ['0 moves', '1 move', '21 moves']);
  });

  it('leaves a name as it is, whatever is in it', () => {
    const name = 'a | other: {0} $&.png';
    assert.equal(plural('one: {1} once | other: {1} often', 1, name), `${name} once`);
  });

  it('reaches every row of the sidebar', () => {
    const host = new StandInHost();
    for (const game of GAME_IDS) {
      for (const [index, { id: mode }] of GAMES[game].modes.entries()) {
        const result = { id: `${game}${index}`.slice(-8), game, mode, input: 'keys', score: 5000 };
        host.store.enter([ended({ ...result, moves: 9, image: 'Coral reef', day: 20_000 }, 1e9)]);
      }
    }
    useLanguage('en', MADE_UP);
    const rows = host.sidebar();
    assert.ok(rows.length > 50);
    // Dates come from the system, in its language.
    const words = rows
      .flatMap(untranslatedIn)
      .filter((word) => !/^(Sep\w*|Oct\w*|at|[AP]M)$/.test(word));
    assert.deepEqual([...new Set(words)], []);
  });

  it('reaches every text of the manifest', () => {
    const shown = /^(title|category|name|(markdown)?(d|D|enumD|EnumD)escriptions?|altText)$/;
    const texts = [];
    JSON.stringify([manifest.contributes, { description: manifest.description }], (key, value) => {
      if (shown.test(key)) texts.push(...[value].flat());
      return value;
    });
    assert.ok(texts.length > 50);
    assert.deepEqual(
      texts.filter((text) => !/^%[\w.]+%$/.test(text)),
      [],
    );
  });
});
