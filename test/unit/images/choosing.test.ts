import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { shortlist } from '../../../src/images/shortlist';
import { selectBest, type Merits } from '../../../webview/images/selection';
import { resumeRandom, seedRandom } from '../../../webview/base/random';

const file = (path: string, length: number, recency = 0) => ({ path, length, recency });
const many = (count: number, pattern: string, length: number) =>
  Array.from({ length: count }, (_, index) => file(pattern.replace('#', `${index}`), length));

async function listed(files: ReturnType<typeof file>[], seed = 1) {
  let lookUps = 0;
  const lengthOf = async ({ length }: { length: number }) => (lookUps++, length);
  const list = await shortlist(files, lengthOf, resumeRandom(seedRandom(seed)).fraction);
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

  it('drops empty and oversized files, and puts those played last, oldest first', async () => {
    const { paths } = await listed([
      file('latest.jpg', 500_000, 2),
      file('earlier.jpg', 500_000, 1),
      file('empty.jpg', 0),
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

describe("a campaign's pictures", () => {
  const KINDS: Record<string, Merits> = {
    photo: { kinds: 9, tiles: 9, detail: 0.8, breadth: 1000 },
    icon: { kinds: 9, tiles: 9, detail: 0.5, breadth: 32 },
    logo: { kinds: 5, tiles: 9, detail: 0.1, breadth: 1000 },
    plain: { kinds: 9, tiles: 9, detail: 0.2, breadth: 800 },
    screenshot: { kinds: 9, tiles: 9, detail: 0.5, flat: 0.7, breadth: 800 },
    pattern: { kinds: 1, tiles: 9, detail: 1, breadth: 800 },
  };
  async function select(...names: string[]) {
    const opened: string[] = [];
    const open = async ({ name }: { name: string }) => {
      opened.push(name);
      if (name === 'bad') throw new Error('Refused.');
      return { name, merits: KINDS[name.replace(/\d+| again/g, '')]! };
    };
    const candidates = names.map((name) => ({ name, playedLately: name.endsWith('again') }));
    const best = await selectBest(3, candidates, open, (a, b) => a.name === b.name);
    return { best: best.map(({ name }) => name), opened };
  }

  it('are the first three good ones, and no more is opened', async () => {
    const { best, opened } = await select('logo', 'photo1', 'bad', 'photo2', 'photo3', 'photo4');
    assert.deepEqual(best, ['photo1', 'photo2', 'photo3']);
    assert.equal(opened.at(-1), 'photo3');
  });

  it('are new if there are decent new ones, and else good ones again', async () => {
    const { best } = await select('icon1', 'plain', 'icon2', 'photo1 again', 'photo2 again');
    assert.deepEqual(best, ['plain', 'photo1 again', 'photo2 again']);
  });

  it('are never a pattern whose tiles are all alike, nor mostly flat', async () => {
    assert.deepEqual((await select('pattern', 'screenshot', 'logo')).best, ['logo']);
  });

  it('come from the first nine of many poor ones', async () => {
    const { opened } = await select(...Array.from({ length: 24 }, (_, index) => `icon${index}`));
    assert.equal(opened.length, 9);
  });

  it('are the best of a poor lot, and none twice', async () => {
    const { best } = await select('logo1', 'logo2', 'icon', 'photo', 'photo');
    assert.deepEqual(best, ['photo', 'icon', 'logo1']);
  });
});
