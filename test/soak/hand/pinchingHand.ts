import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { findFfmpeg } from '../../../scripts/editor/programs';
import { dataPath } from '../../support/data';
import type { Editor } from '../../support/editor';
import type { Panel, Point } from '../../support/panel';
import { until } from '../../support/until';

/** Seconds into the video: an open hand, and the same hand just after, pinching. */
const POSES = { open: 9.9, pinch: 10.7 };
type Pose = keyof typeof POSES;

/** Two stills of a real hand before the camera, led by the mark on the page as a player would. */
export class PinchingHand {
  private readonly photo = { left: 90, top: 50, scale: 0.36 };

  constructor(private readonly editor: Editor) {
    const video = dataPath('hands/video/palm_pinch_fist.mp4');
    for (const [pose, at] of Object.entries(POSES)) {
      const still = ['-ss', `${at}`, '-i', video, '-frames:v', '1', this.fileOf(pose)];
      execFileSync(findFfmpeg(), ['-v', 'error', '-y', ...still]);
    }
  }

  private fileOf(pose: string): string {
    return join(this.editor.profile.userData, `${pose}.png`);
  }

  show(pose: Pose): Promise<void> {
    return this.editor.camera.show({ ...this.photo, file: this.fileOf(pose) });
  }

  /** Moves until the mark rests within so many pixels of a point of the page. */
  async moveTo(panel: Panel, pose: Pose, goal: () => Point | Promise<Point>, within = 6) {
    let steady = 0;
    await until(async () => {
      await this.show(pose);
      const mark = await panel.frame.evaluate(() =>
        document.querySelector('.fingertip:not([hidden])')?.getBoundingClientRect().toJSON(),
      );
      if (!mark) return false;
      const { x, y } = await goal();
      const away = { x: x - mark.left - mark.width / 2, y: y - mark.top - mark.height / 2 };
      const nudge = (pixels) => Math.max(-4, Math.min(4, pixels / 12));
      // The picture is mirrored.
      this.photo.left -= nudge(away.x);
      this.photo.top += nudge(away.y);
      steady = Math.hypot(away.x, away.y) < within ? steady + 1 : 0;
      return steady >= 8;
    });
  }
}
