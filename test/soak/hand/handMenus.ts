import assert from 'node:assert/strict';
import { before, it } from 'mocha';
import { needsData } from '../../support/data';
import type { Editor } from '../../support/editor';
import { PinchingHand } from './pinchingHand';
import { begin, pause } from '../../players/anyGame';

/** The test of a hand on the cards, for an editor that is already started. */
export function testHandMenus(editor: Editor) {
  needsData();
  let hand;

  before(async () => {
    await editor.page.setViewportSize({ width: 900, height: 600 });
    hand = new PinchingHand(editor);
  });

  /** Moves the open hand until its mark rests in the middle of the button, and pinches. */
  async function pinch(panel, name) {
    await hand.moveTo(panel, 'open', () =>
      panel.button(name).evaluate((button) => {
        const { left, top, width, height } = button.getBoundingClientRect();
        return { x: left + width / 2, y: top + height / 2 };
      }),
    );
    assert.match(await panel.button(name).getAttribute('class'), /pointed-at/);
    await hand.show('pinch');
  }

  it('goes from a pause to another game, and plays again from its end screen', async () => {
    // This deal's card lies at the foot of the board: the wrist leaves the picture to reach it.
    let panel = await editor.deal('snake', 'normal.medium.solid', 4);
    await begin(panel, 'snake');
    await pause(panel);
    await panel.useCamera();
    await pinch(panel, 'Other games');
    await panel.button('Racer').waitFor();
    await pinch(panel, 'Racer');
    panel = await editor.panel('racer');
    await editor.camera.show();
    await panel.waitFor({ camera: 'panel' });

    await panel.frame.page().keyboard.down('ArrowUp');
    await panel.waitFor({ phase: 'over' });
    await panel.frame.page().keyboard.up('ArrowUp');
    await pinch(panel, 'Play again');
    await panel.waitFor({ phase: 'playing' });
  });
}
