import assert from 'node:assert/strict';
import { before, describe, it } from 'mocha';
import type { Page } from 'playwright-core';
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
import { BLANK, useImageSubject } from './imageDesk';
import type * as Subject from './imageSubject';

declare const subject: typeof Subject;

const ONLY_CENTRE = [0, 0, 0, 0, 4, 0, 0, 0, 0];

describe('decoding pictures', () => {
  let page: Page;
  const desk = useImageSubject();
  const { host, load, colourAt } = desk;
  before(() => ({ page } = desk));

  it("passes on the host's refusal, and explains a file that only decoding finds damaged", async () => {
    await assert.rejects(
      load(BAD_FILES['pointer.png']![0], 'a.png'),
      /“a.png” is a Git LFS pointer/,
    );
    await assert.rejects(load(rawPng(99, 99, Buffer.alloc(500, 7)), 'b.png'), /“b.png” is damaged/);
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
    desk.played = [];
    const names = await page.evaluate(() => subject.campaign(0));
    assert.deepEqual(names, ['a.png', 'Balloons over the fields', 'City at night']);
    await until(() => desk.played.join() === 'a.png');
  });

  it('picks no photo with tiles alike at the size that is played, since its win would not count', async () => {
    const underSky = (rows, variant) =>
      png(600, 600, (x, y) => (y < rows ? 255 : scenery(variant)(x, y)));
    host.files = { 'third.png': underSky(200, 1), 'sixth.png': underSky(100, 2) };
    assert.deepEqual((await page.evaluate(() => subject.campaign(0))).slice(0, 2), [
      'sixth.png',
      'Balloons over the fields',
    ]);
    const pick = (mode) => page.evaluate((mode) => subject.pick(mode), mode);
    assert.equal((await pick('4.swap')).name, 'sixth.png');
    const { picture, alike } = await pick('6.slide');
    assert.deepEqual([picture, alike], [{ drawn: 0, lack: 'plain' }, false]);
  });

  it('plays the fullest square of a tall page, but all of it in a game that was dealt so', async () => {
    const isFull = (y) => y >= 1800 && y < 2200;
    const tall = png(400, 4000, (x, y) => (isFull(y) ? scenery()(x, y) : 255));
    const { width, height, likeness } = await load(tall, 'page.png');
    assert.deepEqual([width, height, new Set(likeness).size], [400, 400, 9]);
    assert.ok(Math.abs((await page.evaluate(() => subject.reference())).top - 0.45) < 0.01);
    const saved = await page.evaluate(() => subject.load('page.png', true));
    assert.equal(saved.height / saved.width, 4);
    const phone = await load(png(300, 650, scenery()));
    assert.deepEqual([phone.width, phone.height], [300, 650]);
  });

  it('has every pixel of a large image for a close-up, on its ground and within its margins', async () => {
    const closeUp = (wanted, spots = []) =>
      page.evaluate(([wanted, spots]) => subject.closeUp(wanted, spots), [wanted, spots]);
    const stripes = (x, y) => (x < 1000 ? scenery()(x >> 2, y) : x % 2 ? 0 : [0, 0, 0, 0]);
    await load(png(2880, 360, stripes));
    const spots = [2000, 2001, 2002].map((x) => [x, 360]);
    assert.deepEqual(await closeUp(4000, spots), { width: 2880, greens: [244, 0, 244] });
    assert.equal((await closeUp(1600)).width, 1600);
    await load(png(400, 300, scenery()));
    assert.equal(await closeUp(4000), undefined);
    await load(svg('viewBox="0 0 9 9"', '<circle cx="4" cy="4" r="3"/>'));
    assert.equal((await closeUp(3000)).width, 3000);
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
