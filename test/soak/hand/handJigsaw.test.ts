import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { JigsawPage } from '../../players/jigsawPage';
import { needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { PinchingHand } from './pinchingHand';

describe('a jigsaw by hand', () => {
  needsData();
  const editor = useEditor({
    viewport: { width: 900, height: 600 },
    settings: { 'arcade.camera.source': 'panel' },
  });

  it('is solved by pinching its pieces, and listed as played by hand', async () => {
    const hand = new PinchingHand(editor);
    const panel = await editor.deal('jigsaw', '12', 3);
    await panel.useCamera();
    const holding = panel.frame.locator('.jigsaw[data-holding]');
    await new JigsawPage(panel).followHints(1, async (from, to) => {
      await hand.moveTo(panel, 'open', () => from, 12);
      await hand.show('pinch');
      await holding.waitFor();
      await hand.moveTo(panel, 'pinch', () => to, 10);
      await hand.show('open');
      await holding.waitFor({ state: 'detached' });
    });
    await panel.waitFor({ phase: 'over' });
    await editor.findInSidebar(/^12 pieces, Hand,/);
    assert.deepEqual(editor.errors(), []);
  });
});
