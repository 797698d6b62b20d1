import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { formatOf } from '../../../src/images/formats';
import { PathSearch } from '../../../src/images/finding/search';
import { withSize } from '../../../webview/images/svgSize';

describe('the same thing, written another way', () => {
  it('finds a name whose accents are stored apart, and a path typed with backslashes', () => {
    const paths = ['img/cat.png', 'café.png'.normalize('NFD')];
    const find = (typed) => new PathSearch(paths, String).find(typed, 5, () => true);
    assert.deepEqual([find('café'), find('img\\cat')], [[paths[1]], [paths[0]]]);
  });

  it('knows a drawing whose document type holds markup', () => {
    const svg = '<!DOCTYPE svg [<!ENTITY a "<g/>">]><svg>&a;</svg>';
    assert.equal(formatOf(new TextEncoder().encode(svg))?.mediaType, 'image/svg+xml');
  });

  it('gives a drawing its namespace once', () => {
    const size = { width: 8, height: 8 };
    assert.equal(withSize(withSize('<svg/>', size), size).match(/xmlns=/g).length, 1);
  });
});
