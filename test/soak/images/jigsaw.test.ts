import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, it } from 'mocha';
import { JigsawPage } from '../../players/jigsawPage';
import { PuzzlePage } from '../../players/puzzlePage';
import { dataPath, needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { svg } from '../../unit/images/samples';

const dots = Array.from(
  { length: 4000 },
  (_, n) => `<circle cx="${(n * 37) % 400}" cy="${(n * n) % 301}" r="9" fill="hsl(${n} 70% 50%)"/>`,
);

describe('a jigsaw', () => {
  needsData();
  const editor = useEditor({
    files: () => ({
      'chelsea.png': readFileSync(dataPath('images/photos/chelsea.png')),
      'plot.svg': svg('viewBox="0 0 400 300"', dots.join('')),
    }),
  });
  beforeEach(() => editor.closeTabs());

  it('of a photo in the Explorer is solved by dragging, with a restart halfway', async () => {
    await editor.chooseInExplorer('chelsea.png', 'Play Jigsaw');
    let panel = await editor.panel('jigsaw');
    await panel.waitFor({ phase: 'playing', mode: '24', groups: '24' });
    await panel.waitForFocus();
    await new JigsawPage(panel).followHints(12);

    await editor.restart();
    panel = await editor.goOn('jigsaw');
    await panel.waitFor({ phase: 'paused', groups: '12' });
    await panel.click('Resume');
    await new JigsawPage(panel).followHints();
    await panel.waitFor({ phase: 'over' });
    await editor.findInSidebar(
      new RegExp(`^24 pieces, Mouse.*${await new PuzzlePage(panel).stat('Time')}.*chelsea\\.png`),
    );
  });

  it('of an image that Arcade picks is solved by the keyboard, with no hint', async () => {
    const panel = await editor.goOn('jigsaw');
    await panel.choose('Pieces', '12');
    await panel.waitFor({ phase: 'playing', groups: '12' });
    await new JigsawPage(panel).solveByEar(4, 3);
    await editor.findInSidebar(/^12 pieces, Keys.*Best.*chelsea\.png/);
  });

  it('of a slow drawing is drawn only when it is chosen, and only once', async () => {
    await editor.context.addInitScript(() => {
      const { decode } = HTMLImageElement.prototype;
      globalThis.drawings = 0;
      HTMLImageElement.prototype.decode = function () {
        globalThis.drawings++;
        return decode.call(this);
      };
    });
    const drawings = (panel) => panel.frame.evaluate(() => globalThis.drawings);
    let panel = await editor.goOn('jigsaw');
    await panel.click('Choose an image');
    await panel.button('plot.svg').getByText('No preview').waitFor();
    assert.equal(await drawings(panel), 0);
    await panel.click('plot.svg');
    await panel.waitFor({ phase: 'playing' });
    await new JigsawPage(panel).followHints(11);
    assert.equal(await drawings(panel), 1);

    await editor.closeTabs();
    panel = await editor.goOn('jigsaw');
    await panel.waitFor({ phase: 'paused', groups: '11' });
    assert.equal(await drawings(panel), 0);
    assert.deepEqual(editor.errors(), []);
  });
});
