import { setTimeout as sleep } from 'node:timers/promises';
import type { GameId } from '../../src/protocol/games';
import type { CameraSource } from '../../src/protocol/settings';
import { installPictureHelper } from '../e2e/installPictureHelper';
import { Editor } from '../support/editor';
import type { Panel } from '../support/panel';
import { filmPath, type Film } from './camera/films';
import { Projector } from './camera/projector';
import type { Trace } from './metrics';
import { stillness, type PathSet } from './paths';
import { installProbe } from './probe';
import { BASELINE_PANEL, EMPTY_PANEL, installReference } from './reference/install';
import type { Row } from './report';

/** Arcade with one of its sources, or stock MediaPipe. */
export type Contender = CameraSource | 'baseline';

export interface Options {
  rounds: number;
  paths: PathSet;
  sources: CameraSource[];
}

export type Section = (stage: Stage, options: Options) => Promise<Row[]>;

/** Time for the editor to finish with the last panel, and to read a changed setting. */
const SETTLING_MS = 1000;

/** Real VS Code with the packaged extension, the reference extension and a camera that plays films. */
export class Stage {
  readonly editor = new Editor({
    browserCamera: true,
    prepare({ extensions }) {
      installReference(extensions);
      installPictureHelper(extensions);
    },
  });
  readonly projector = new Projector();

  async start(): Promise<void> {
    const { editor, projector } = this;
    await editor.start();
    editor.configure({ 'arcade.camera.ffmpegPath': await projector.wrapFfmpeg() });
    await projector.plugInto(editor.context);
    await editor.context.addInitScript(installProbe);
    await editor.page.evaluate(installProbe);
  }

  async clear(): Promise<void> {
    const { editor } = this;
    await editor.closeTabs();
    for (const page of editor.context.pages()) if (page !== editor.page) await page.close();
    await sleep(SETTLING_MS);
  }

  async openEmptyPanel(): Promise<Panel> {
    await this.editor.run(EMPTY_PANEL);
    return this.editor.panelWith('main#empty[data-phase]');
  }

  /** Opens a page that tracks a hand, at rest where every path begins. */
  async openTracking(contender: Contender, game: GameId = 'snake'): Promise<Panel> {
    const { editor } = this;
    if (contender !== 'baseline') editor.configure({ 'arcade.camera.source': contender });
    await this.clear();
    await this.projector.show(await filmPath(stillness()));
    if (contender === 'baseline') {
      await editor.run(BASELINE_PANEL);
      return editor.panelWith('main#baseline[data-pointer*=","]');
    }
    const panel = await editor.play(game);
    const { camera } = await panel.useCamera();
    if (camera !== contender) throw new Error(`Asked for the source ${contender}, got ${camera}.`);
    await editor.page.bringToFront();
    await panel.waitFor(({ pointer }) => pointer);
    return panel;
  }

  /** Plays a film from its beginning, and records a point that the page draws meanwhile. */
  async record(panel: Panel, film: Film, name = 'data-pointer') {
    const startAt = await this.projector.show(film);
    const { values, rate } = await panel.frame.evaluate(
      ([name, until]) => probe.watch(name, until),
      [name, startAt + film.durationMs] as const,
    );
    const trace: Trace = values.map(([time, text]) => {
      const [x, y] = text.split(',').map(Number);
      return { time: time - startAt, point: text ? { x: x!, y: y! } : undefined };
    });
    return { trace, rate };
  }
}
