import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { Exclusions } from '../../../src/images/finding/exclusions';

function assertSplit(exclusions: Exclusions, kept: string[], leftOut: string[]) {
  assert.deepEqual(
    [...kept, ...leftOut].filter((path) => exclusions.excludes(path)),
    leftOut,
  );
}

describe('what a scan leaves out', () => {
  it('is node_modules at any depth, whatever the settings say', () => {
    assertSplit(
      new Exclusions({ '**/node_modules': false }),
      ['a.png', 'my_node_modules/a.png', '.github/a.png'],
      ['node_modules/a.png', 'web/.cache/node_modules/x/a.png', 'node_modules/'],
    );
  });

  it('is what either setting matches, with all that lies in it', () => {
    assertSplit(
      new Exclusions(
        { out: true, '**/*.{gif,bmp}': true, docs: false, 'tmp/': true, '': true },
        { '**/shots/**': true, 'app/(old)': true, '**/*.min.*': true, 'v[0-9]': true },
      ),
      ['src/out/a.png', 'docs/a.png', 'app/old/a.png', 'outer/a.png', 'vx/a.png'],
      [
        'out/x/a.png',
        'x/a.gif',
        'tmp/a.png',
        'x/shots/y/a.png',
        'app/(old)/a.png',
        'a.min.svg',
        'v2/a.png',
      ],
    );
  });

  it('reads alternatives of whole patterns, and no negation', () => {
    assertSplit(
      new Exclusions({ '{**/old,a/{b,c}/*.png}': true, '!x': true, '#y': true }),
      ['a/d/e.png', 'a/b/deeper/e.png', 'x/e.png'],
      ['z/old/e.png', 'a/c/e.png', '!x/e.png', '#y/e.png'],
    );
  });

  it('names the sibling of a setting with a condition', () => {
    const exclusions = new Exclusions({ '**/*.png': { when: '$(basename).svg' } });
    assert.equal(exclusions.excludes('art/a.b.png'), false);
    assert.deepEqual(exclusions.excludingSiblings('art/a.b.png'), ['art/a.b.svg']);
    assert.deepEqual(exclusions.excludingSiblings('art/a.jpg'), []);
  });

  it('follows nested ignore files, of which the nearest decides', () => {
    const exclusions = new Exclusions();
    exclusions.addIgnoreFile('', '# built\r\n/dist\r\n*.gif\r\nbuild/\r\n!keep.gif\r\n');
    exclusions.addIgnoreFile('web/', '/local.png\n!*.gif\n');
    exclusions.addIgnoreFile('build/', '!a.png\n');
    assertSplit(
      exclusions,
      ['web/dist/a.png', 'keep.gif', 'web/x/a.gif', 'local.png', 'web/x/local.png', '.../a.png'],
      ['dist/a.png', 'x/a.gif', 'web/local.png', 'web/build/a.png', 'build/a.png'],
    );
  });

  it('follows the ignore files above the folder, unless they ignore the folder itself', () => {
    const exclusions = new Exclusions();
    exclusions.addOuterIgnoreFile('home/apps/web/', '*\n');
    exclusions.addOuterIgnoreFile('apps/web/', '/apps/web/shots\n/top.png\n*.bmp\n');
    exclusions.addIgnoreFile('', '!mine.bmp\n');
    assertSplit(exclusions, ['top.png', 'mine.bmp'], ['shots/a.png', 'x/a.bmp']);
  });
});
