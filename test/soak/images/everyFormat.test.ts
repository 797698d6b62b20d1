import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { before, describe, it } from 'mocha';
import type { Page } from 'playwright-core';
import { checkImage } from '../../../src/images/checks';
import { BLANK, useImageSubject } from '../../page/imageDesk';
import type * as Subject from '../../page/imageSubject';
import { dataPath, needsData } from '../../support/data';

declare const subject: typeof Subject;

describe('decoding the image files of the test data', () => {
  needsData();
  let page: Page;
  const desk = useImageSubject();
  const { load } = desk;
  before(() => ({ page } = desk));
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
