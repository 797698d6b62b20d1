import { build } from 'esbuild';
import { ROOT } from '../../scripts/editor/paths';
import { type Board, inPicture } from '../support/hand';
import type { Panel, Point } from '../support/panel';

/** A page that has had no picture takes the camera to be this shape. */
const FRAME = { width: 16, height: 9 };

/** A game's script as the build makes it, but with scriptedSession.ts for its camera and tracker. */
export async function scriptWithScriptedHand(folder: string): Promise<string> {
  const path = require.resolve('./scriptedSession.ts');
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`webview/games/${folder}/main.ts`],
    bundle: true,
    write: false,
    loader: { '.svg': 'text', '.css': 'empty' },
    plugins: [
      {
        name: 'scripted hand',
        setup: (hooks) => hooks.onResolve({ filter: /\/hand\/session$/ }, () => ({ path })),
      },
    ],
  });
  return outputFiles[0].text;
}

/** The hand in such a page. */
export class ScriptedHand {
  constructor(
    private readonly panel: Panel,
    private readonly board?: Board,
  ) {}

  /** Holds the fingertip at a point of the board for some time. */
  holdAt(point: Point, ms: number, gestures = {}, board = this.board): Promise<void> {
    const tip = inPicture(point, board, FRAME);
    return this.script({ tip, pinch: false, fist: false, ...gestures }, ms);
  }

  /** Holds it over a point of the page, in pixels. */
  async holdOver({ x, y }: Point, gestures = {}): Promise<void> {
    const box = await this.panel.frame.locator('.board').evaluate((board) => {
      for (const glide of board.getAnimations()) glide.finish();
      return board.getBoundingClientRect().toJSON();
    });
    await this.holdAt({ x: x - box.x, y: y - box.y }, 100, gestures, box);
  }

  leave(ms: number): Promise<void> {
    return this.script(undefined, ms);
  }

  private async script(hand: typeof scriptedHand, ms: number): Promise<void> {
    await this.panel.frame.evaluate((hand) => void (globalThis.scriptedHand = hand), hand);
    await this.panel.pass(ms);
  }
}
