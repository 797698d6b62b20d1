import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { shortlist } from '../../../src/images/finding/shortlist';
import { PHOTOS } from '../../../src/images/finding/tastes';
import { resumeRandom, seedRandom } from '../../../webview/base/random';
import { tellingFolders } from '../../../webview/ui/gallery/names';

const file = (path: string, length: number, recency = 0) => ({ path, length, recency });
const many = (count: number, pattern: string, length: number) =>
  Array.from({ length: count }, (_, index) => file(pattern.replace('#', `${index}`), length));

async function listed(files: ReturnType<typeof file>[], seed = 1) {
  let lookUps = 0;
  const lengthOf = async ({ length }: { length: number }) => (lookUps++, length);
  const list = await shortlist(files, PHOTOS, lengthOf, resumeRandom(seedRandom(seed)).fraction);
  return { paths: list.map(({ path }) => path), lookUps };
}

describe("a campaign's short list", () => {
  it('finds three photographs among thousands of icons', async () => {
    const photos = [file('a.jpg', 300_000), file('b.webp', 90_000), file('docs/c.png', 400_000)];
    const icons = [...many(3000, 'icons/#.png', 900), ...many(2000, 'art/#.svg', 2000)];
    const { paths, lookUps } = await listed([...icons, ...photos]);
    assert.deepEqual(paths.slice(0, 3).sort(), ['a.jpg', 'b.webp', 'docs/c.png']);
    assert.ok(paths.length <= 18 && lookUps <= 480);
  });

  it('drops empty, tiny and oversized files, and puts those played last, oldest first', async () => {
    const { paths } = await listed([
      file('latest.jpg', 500_000, 2),
      file('earlier.jpg', 500_000, 1),
      file('empty.jpg', 0),
      file('icon.svg', 900),
      file('played.svg', 900, 3),
      file('huge.jpg', 70_000_000),
      file('new.png', 5000),
    ]);
    assert.deepEqual(paths, ['new.png', 'earlier.jpg', 'latest.jpg']);
  });

  it('looks no further once it has found enough large files', async () => {
    assert.equal((await listed(many(5000, '#.jpg', 500_000))).lookUps, 48);
  });

  it('varies among equals', async () => {
    const photos = many(200, '#.jpg', 500_000);
    assert.notDeepEqual((await listed(photos, 1)).paths, (await listed(photos, 2)).paths);
  });
});

describe('files of one name in the gallery', () => {
  it('are told apart by as little of their folders as it takes', () => {
    const paths = [
      'a.png',
      'x/a.png',
      'ios/res/b.png',
      'app/web/res/b.png',
      'app/old/b.png',
      'x/c.png',
    ];
    assert.deepEqual(tellingFolders(paths), [
      './',
      'x/',
      'ios/res/',
      'web/res/',
      'old/',
      undefined,
    ]);
  });
});
