import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { before, it } from 'mocha';
import { findFfmpeg } from '../../scripts/editor/programs';
import { dataPath, needsData } from '../support/data';
import type { Editor } from '../support/editor';
import { until } from '../support/until';
import { begin, pause } from '../players/anyGame';

/** Seconds into the video: an open hand, and the same hand just after, pinching. */
const POSES = { open: 9.9, pinch: 10.7 };

/** The test of a hand on the cards, for an editor that is already started. */
export function testHandMenus(editor: Editor) {
  needsData();
  const photo = { left: 90, top: 50, scale: 0.36 };
  const fileOf = (pose) => join(editor.profile.workspace, `${pose}.png`);
  const show = (pose) => editor.camera.show({ ...photo, file: fileOf(pose) });

  before(async () => {
    await editor.page.setViewportSize({ width: 900, height: 600 });
    const video = dataPath('hands/video/palm_pinch_fist.mp4');
    for (const [pose, at] of Object.entries(POSES)) {
      const still = ['-ss', `${at}`, '-i', video, '-frames:v', '1', fileOf(pose)];
      execFileSync(findFfmpeg(), ['-v', 'error', ...still]);
    }
  });

  /** Moves the open hand until its mark rests in the middle of the button, and pinches. */
  async function pinch(panel, name) {
    const offset = () =>
      panel.button(name).evaluate((button) => {
        const mark = document.querySelector('.fingertip:not([hidden])')?.getBoundingClientRect();
        const goal = button.getBoundingClientRect();
        const apart = (start, size) => goal[start] - mark[start] + (goal[size] - mark[size]) / 2;
        return mark && { x: apart('left', 'width'), y: apart('top', 'height') };
      });
    let steady = 0;
    await until(async () => {
      await show('open');
      const away = await offset();
      if (!away) return false;
      const nudge = (pixels) => Math.max(-4, Math.min(4, pixels / 12));
      // The picture is mirrored.
      photo.left -= nudge(away.x);
      photo.top += nudge(away.y);
      steady = Math.hypot(away.x, away.y) < 6 ? steady + 1 : 0;
      return steady >= 8;
    });
    assert.match(await panel.button(name).getAttribute('class'), /pointed-at/);
    await show('pinch');
  }

  it('goes from a pause to another game, and plays again from its end screen', async () => {
    // This deal's card lies at the foot of the board: the wrist leaves the picture to reach it.
    let panel = await editor.deal('snake', 'normal.medium.solid', 4);
    await begin(panel, 'snake');
    await pause(panel);
    await panel.useCamera();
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
