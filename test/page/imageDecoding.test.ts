import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { before, describe, it } from 'mocha';
import type { Page } from 'playwright-core';
import { checkImage } from '../../src/images/checks';
import { dataPath, needsData } from '../support/data';
import { until } from '../support/until';
import {
  BAD_FILES,
  inSquare,
  png,
  rawPng,
  scenery,
  svg,
  twoFramePng,
} from '../unit/images/samples';
import { useImageSubject } from './imageDesk';
import type * as Subject from './imageSubject';

declare const subject: typeof Subject;

const ONLY_CENTRE = [0, 0, 0, 0, 4, 0, 0, 0, 0];
const BLANK = /is blank: nothing tells its tiles apart/;

describe('decoding pictures', () => {
  let page: Page;
  const desk = useImageSubject();
  const { host, load, colourAt } = desk;
  before(() => ({ page } = desk));

  describe('of the test data', () => {
    needsData();
    const read = (path: string) => readFileSync(dataPath('images', path));
    const REFUSED = [
      'apng/delay.png',
      'avif/animated.avif',
      'png/s01n3p01.png',
      'svg/sprite_sheet.svg',
    ];
    /** A screenshot would catch these at any frame, so they have tests of their own. */
    const ANIMATED = [
      'apng/ball.png',
      'gif/animated.gif',
      'gif/animated_large.gif',
      'webp/animated.webp',
    ];

    /** How far the loaded picture is from a file as an image element shows it. */
    async function differenceFromBrowser(bytes: Buffer, size?: number) {
      const { mediaType } = checkImage('', bytes);
      const clip = await page.evaluate(
        async ({ url, size }) => {
          const grounds = ['black', 'white'].map((background) => {
            const image = Object.assign(new Image(size, size), { src: url });
            Object.assign(image.style, { background, display: 'block' });
            return image;
          });
          document.body.style.margin = '0';
          document.body.replaceChildren(...grounds);
          await Promise.all(grounds.map((image) => image.decode()));
          const { width, height } = grounds[0]!;
          const fit = 320 / Math.max(width, height);
          const scale = fit > 1 ? Math.floor(fit) : fit;
          const box = { width: Math.round(width * scale), height: Math.round(height * scale) };
          const imageRendering = Math.max(width, height) <= 160 ? 'pixelated' : 'auto';
          for (const image of grounds)
            Object.assign(Object.assign(image, box).style, { imageRendering });
          return box;
        },
        { url: `data:${mediaType};base64,${bytes.toString('base64')}`, size },
      );
      const shot = await page.screenshot({
        clip: { x: 0, y: 0, ...clip, height: 2 * clip.height },
      });
      const difference = await page.evaluate(
        (shot) => subject.differenceFrom(shot),
        shot.toString('base64'),
      );
      return { difference, proportion: clip.width / clip.height };
    }

    it('shows each still image as the browser does, in its proportions', async () => {
      const stills = readdirSync(dataPath('images'), { recursive: true, encoding: 'utf8' })
        .map((path) => path.replaceAll('\\', '/'))
        .filter((path) => statSync(dataPath('images', path)).isFile())
        .filter((path) => !REFUSED.includes(path) && !ANIMATED.includes(path))
        // The next test holds the turned ones against the first.
        .filter((path) => !/Landscape_[2-8]/.test(path));
      assert.ok(stills.length >= 40);
      for (const path of stills) {
        const { width, height, opaque } = await load(read(path), path);
        // With no size of its own, this drawing is whole only in an element as large as it is.
        const size = path === 'svg/no_size.svg' ? 200 : undefined;
        const { difference, proportion } = await differenceFromBrowser(read(path), size);
        assert.ok(difference < 3, `${path} differs by ${difference}`);
        assert.ok(Math.abs(width / height / proportion - 1) < 0.01, `${path}: ${width}×${height}`);
        assert.ok(opaque && Math.max(width, height) <= 1440, path);
      }
    });

    it('stands the eight EXIF files upright', async () => {
      for (let orientation = 2; orientation <= 8; orientation++) {
        const { width, height } = await load(read(`exif/Landscape_${orientation}.jpg`));
        const { difference } = await differenceFromBrowser(read('exif/Landscape_1.jpg'));
        assert.deepEqual([width, height], [1440, 960]);
        // Each has its own number in the middle.
        assert.ok(difference < 3, `orientation ${orientation} differs by ${difference}`);
      }
    });

    it('would notice another picture', async () => {
      await load(read('photos/coffee.png'));
      assert.ok((await differenceFromBrowser(read('photos/chelsea.png'))).difference > 20);
    });

    it('takes the first frame of an animation', async () => {
      for (const path of ANIMATED) {
        await load(read(path));
        const frame = await page.evaluate(({ file, type }) => subject.firstFrame(file, type), {
          file: read(path).toString('base64'),
          type: checkImage(path, read(path)).mediaType,
        });
        const { difference } = await differenceFromBrowser(Buffer.from(frame, 'base64'));
        assert.ok(difference < 3, `${path} differs by ${difference}`);
      }
    });

    it('refuses the blank ones by name', async () => {
      for (const path of REFUSED) {
        await assert.rejects(
          load(read(path), path),
          ({ message }) => BLANK.test(message) && message.includes(`“${path}”`),
        );
      }
    });

    it('finds no two tiles of a texture or a photograph alike, at any size', async () => {
      for (const name of ['brick.png', 'hubble_deep_field.jpg', 'chelsea.png', 'coffee.png']) {
        await load(read(`photos/${name}`));
        const varieties = await page.evaluate(() => [3, 4, 5, 6].map(subject.variety));
        assert.deepEqual(varieties, [9, 16, 25, 36], name);
      }
    });
  });

  it("passes on the host's refusal, and explains a file that only decoding finds damaged", async () => {
    await assert.rejects(
      load(BAD_FILES['pointer.png']![0], 'a.png'),
      /“a.png” is a Git LFS pointer/,
    );
    await assert.rejects(load(rawPng(99, 99, Buffer.alloc(500, 7)), 'b.png'), /“b.png” is damaged/);
    await assert.rejects(
      load(svg('', '<rect/>').subarray(0, -4), 'c.svg'),
      /“c.svg” is damaged or cut off/,
    );
    await assert.rejects(load(png(50, 50, () => [0, 0, 0, 0])), BLANK);
  });

  it('finds the flat tiles of a JPEG alike, through its noise and its ringing', async () => {
    for (const [side, quality] of [
      [300, 0.6],
      [500, 0.75],
      [500, 0.95],
      [900, 0.4],
    ]) {
      const jpeg = await page.evaluate(
        ([side, quality]) => subject.jpegLogo(side!, quality!),
        [side, quality],
      );
      const { likeness } = await load(Buffer.from(jpeg, 'base64'));
      assert.deepEqual(likeness, ONLY_CENTRE, `${side} pixels at quality ${quality}`);
    }
  });

  it('takes a later frame of an animation whose first is flat', async () => {
    const { likeness } = await load(
      twoFramePng(
        30,
        () => 255,
        (x, y) => (inSquare(x, y, 12, 12, 6) ? 0 : 255),
      ),
    );
    assert.deepEqual(likeness, ONLY_CENTRE);
  });

  it('scales an icon up crisply, black on a light ground and white on a dark one', async () => {
    for (const ink of [0, 255]) {
      const icon = png(16, 16, (x, y) => (inSquare(x, y, 6, 6, 4) ? ink : [0, 0, 0, 0]));
      assert.deepEqual(await load(icon), {
        width: 1440,
        height: 1440,
        opaque: true,
        likeness: ONLY_CENTRE,
      });
      assert.equal(await page.evaluate(() => subject.colourCount()), 2);
      assert.ok(Math.abs((await colourAt(0, 0))[1]! - ink) > 200);
    }
  });

  it('shows a wide logo whole, on more of its own ground, as pixels and as a drawing', async () => {
    const isEnd = (x, y) => inSquare(x, y, 20, 20, 60) || inSquare(x, y, 920, 20, 60);
    const banner = png(1000, 100, (x, y) => (isEnd(x, y) ? [255, 0, 0] : [0, 0, 80]));
    const shapes =
      '<path d="M0 0h1000v100H0z" fill="#000050"/><path d="M20 20h60v60H20zM920 20h60v60h-60z" fill="red"/>';
    for (const bytes of [banner, svg('viewBox="0 0 1000 100"', shapes)]) {
      const { width, height } = await load(bytes);
      assert.equal(width / height, 4);
      for (const x of [0.05, 0.95]) assert.deepEqual(await colourAt(x, 0.5), [255, 0, 0]);
      assert.deepEqual(await colourAt(0.5, 0.1), [0, 0, 80]);
    }
  });

  it('widens a gradient that is one pixel wide', async () => {
    const { width, height, likeness } = await load(png(1, 2000, (_, y) => y / 8));
    assert.equal(height / width, 4);
    assert.deepEqual(likeness, [0, 0, 0, 3, 3, 3, 6, 6, 6]);
  });

  it('shows a diagram with HTML labels, in Latin-1, and runs no script of it', async () => {
    const label = `<foreignObject x="40" y="40" width="20" height="20">
      <div xmlns="http://www.w3.org/1999/xhtml" title="é" style="height:20px;background:#00f"/>
      </foreignObject><script>document.querySelector('div').style.background = 'red'</script>`;
    const markup = `<?xml version="1.0" encoding="ISO-8859-1"?>${svg('viewBox="0 0 100 100"', label)}`;
    await load(Buffer.from(markup, 'latin1'));
    assert.deepEqual(await colourAt(0.5, 0.5), [0, 0, 255]);
  });

  it('fills a campaign up with drawn pictures, past bad files and copies', async () => {
    const photo = png(400, 300, scenery());
    const blank = png(400, 300, () => 90);
    host.files = {
      'empty.png': Buffer.alloc(0),
      'blank.png': blank,
      'a.png': photo,
      'copy.png': photo,
    };
    const names = await page.evaluate(() => subject.campaign(0));
    assert.deepEqual(names, ['a.png', 'Balloons over the fields', 'City at night']);
    await until(() => desk.played.join() === 'a.png');
  });

  it('passes over icons without drawing them in full, but not over a rich drawing', async () => {
    host.files = {
      'icon.svg': svg('viewBox="0 0 9 9"', '<circle cx="4" cy="4" r="3"/>'),
      'icon.png': png(32, 32, scenery()),
    };
    assert.equal(await page.evaluate(() => subject.widestReadForCampaign()), 192);
    const noise = '<filter id="n"><feTurbulence baseFrequency=".2" numOctaves="4"/></filter>';
    const marble = `${noise}<rect width="90" height="90" filter="url(#n)"/>`;
    host.files['marble.svg'] = svg('viewBox="0 0 90 90"', marble);
    const names = await page.evaluate(() => subject.campaign(0));
    assert.deepEqual(names, ['marble.svg', 'Balloons over the fields', 'City at night']);
  });

  it('draws pictures with no two tiles alike, the same again for a seed', async () => {
    const seeds = [0, 1, 2, 3, 4, 31_415_925, 31_415_926, 31_415_927, 31_415_928, 31_415_929, 0];
    const scenes = await page.evaluate((seeds) => Promise.all(seeds.map(subject.drawn)), seeds);
    for (const { name, varieties } of scenes) assert.deepEqual(varieties, [9, 16, 25, 36], name);
    assert.equal(new Set(scenes.map(({ name }) => name)).size, 5);
    assert.equal(new Set(scenes.map(({ digest }) => digest)).size, 10);
    assert.deepEqual(scenes.at(-1), scenes[0]);
  });
});
