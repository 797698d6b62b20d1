import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import { dataPath, needsData } from '../support/data';
import { svg } from '../unit/images/samples';
import { useImageSubject } from './imageDesk';

describe('awkward images', () => {
  needsData();
  const desk = useImageSubject();
  const { load, colourAt } = desk;
  const read = (...path) => readFileSync(dataPath(...path));
  const awkward = (name) => load(read('awkward', name), name);
  const GOLD = [255, 215, 0];

  it('plays a JPEG with no end marker, to its last row', async () => {
    await load(read('images/photos/coffee.png'));
    const expected = await colourAt(0.9, 0.99);
    for (const name of ['no_end_marker.jpg', 'progressive_no_end_marker.jpg']) {
      await awkward(name);
      const found = await colourAt(0.9, 0.99);
      assert.ok(
        found.every((value, at) => Math.abs(value - expected[at]) < 30),
        `${found} for ${expected}`,
      );
    }
  });

  it('plays such a JPEG whatever follows its pixels', async () => {
    const junk = Buffer.from('ff03ffc0001122ffd8ff77ffd9', 'hex');
    const { width } = await load(
      Buffer.concat([read('images/photos/rocket.jpg').subarray(0, -2), junk]),
    );
    assert.equal(width, 640);
  });

  it('plays a gzipped SVG', async () => {
    assert.ok(new Set((await awkward('packed.svgz')).likeness).size > 1);
  });

  it('plays an SVG with prefixes that it does not declare', async () => {
    await awkward('undeclared_xlink.svg');
    assert.deepEqual([await colourAt(70 / 300, 0.3), await colourAt(220 / 300, 0.7)], [GOLD, GOLD]);
    await load(
      svg('viewBox="0 0 9 9"', '<sodipodi:view/><circle inkscape:label="a" r="4" fill="gold"/>'),
    );
    assert.deepEqual(await colourAt(0.1, 0.1), GOLD);
  });

  it('plays an SVG with the entities of a web page, and with its own', async () => {
    const pixels = async (file) => {
      await load(file);
      return desk.page.evaluate(() => subject.pixels());
    };
    const written = `${read('awkward/html_entity.svg')}`;
    const saying = (text, prologue = '') =>
      pixels(Buffer.from(prologue + written.replace('Two&nbsp;words', text)));
    assert.equal(await pixels(Buffer.from(written)), await saying('Two\u00a0words'));
    const expected = await saying('é© &amp; &lt;x');
    assert.equal(await saying('&eacute;&copy; & &lt;&#120;'), expected);
    assert.equal(
      await saying('&copy;<![CDATA[ & <x]]>', '<!DOCTYPE svg [<!ENTITY copy "é©">]>'),
      expected,
    );
  });

  it('reads an SVG in the encoding that it declares', async () => {
    const bytes = read('awkward/cyrillic_1251.svg');
    const text = new TextDecoder('windows-1251').decode(bytes).replace(/windows-1251/i, 'UTF-8');
    const pixels = async (file) => {
      await load(file);
      return desk.page.evaluate(() => subject.pixels());
    };
    const expected = await pixels(Buffer.from(text));
    assert.equal(await pixels(bytes), expected);
    assert.notEqual(await pixels(Buffer.from(text.replace(/[а-я]/gi, '\ufffd'))), expected);
  });

  it('says which file an SVG links to', async () => {
    await assert.rejects(awkward('linked_picture.svg'), /links to another file, “coffee.png”/);
  });

  it('takes a full moment of an animated SVG, by style or by SMIL', async () => {
    assert.ok(new Set((await awkward('recording.svg')).likeness).size >= 8);
    const late =
      '<circle cx="4" cy="4" r="0" fill="gold"><set attributeName="r" to="3" begin="2s"/></circle>';
    await load(svg('viewBox="0 0 8 8"', late));
    assert.deepEqual(await colourAt(0.5, 0.5), GOLD);
  });

  it('prefers drawn scenes to a screenshot, a diagram, a logo and a slow drawing, but not to a photo', async () => {
    const { page } = desk;
    const shown = await page.context().newPage();
    await shown.setContent(
      `<pre style="font:14px monospace">${'const total = sum(numbers) / count; // mean '.repeat(3).concat('\n').repeat(60)}</pre>`,
    );
    const dots = Array.from(
      { length: 3000 },
      (_, n) =>
        `<circle cx="${(n * 7) % 99}" cy="${(n * n) % 97}" r="2" fill="hsl(${n} 70% 50%)"/>`,
    );
    desk.host.files = {
      'text.png': await shown.screenshot(),
      'text.jpg': await shown.screenshot({ type: 'jpeg' }),
      'logo.svg': read('images/svg/sized_wide.svg'),
      'diagram.svg': read('awkward/undeclared_xlink.svg'),
      'plot.svg': svg('viewBox="0 0 99 99"', dots.join('')),
    };
    await shown.close();
    const campaign = () => page.evaluate(() => subject.campaign(0));
    assert.deepEqual(await campaign(), [
      'Mountain lake at sunset',
      'Balloons over the fields',
      'City at night',
    ]);
    for (const name of ['brick.png', 'hubble_deep_field.jpg', 'rocket.jpg', 'coffee.png']) {
      desk.host.files = { [name]: read('images/photos', name) };
      assert.equal((await campaign())[0], name);
    }
  });
});
