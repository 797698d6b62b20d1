import { setTimeout as sleep } from 'node:timers/promises';
import type { GameId } from '../../src/common/catalog';
import type { CameraSource } from '../../src/common/settings';
import { installPictureHelper } from '../support/installPictureHelper';
import { Editor } from '../support/editor';
import { Panel } from '../support/panel';
import { filmPath, type Film } from './camera/films';
import { Projector } from './camera/projector';
import type { Trace } from './metrics';
import { stillness, type PathSet } from './paths';
import { installProbe } from './probe';
import { BASELINE_PANEL, EMPTY_PANEL, installReference, serveBaseline } from './reference/install';
import type { Row } from './report';

/** Arcade with one of its sources, or stock MediaPipe in the editor or in a plain tab. */
export type Contender = CameraSource | 'baseline' | 'plainTab';

export const SOURCE_NAMES = { panel: 'panel', ffmpeg: 'ffmpeg', browser: 'camera page' };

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
  private reference = '';
  readonly editor = new Editor({
    browserCamera: true,
    prepare: ({ extensions }) => {
      this.reference = installReference(extensions);
      installPictureHelper(extensions);
    },
  });
  readonly projector = new Projector();

  async start(): Promise<void> {
    const { editor, projector } = this;
    await editor.start();
    await editor.configure({ 'arcade.camera.ffmpegPath': await projector.wrapFfmpeg() });
    await this.plugIn();
  }

  async restart(): Promise<void> {
    await this.editor.restart();
    await this.plugIn();
  }

  private async plugIn(): Promise<void> {
    const { editor, projector } = this;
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
    await this.clear();
    await this.projector.show(await filmPath(stillness()));
    return this.useCamera(await this.open(contender, game), contender);
  }

  /** Presses the button as soon as its card takes input, and waits for the pointer. */
  async useCamera(panel: Panel, contender: Contender): Promise<Panel> {
    await panel.button('Use camera').evaluate((button) => {
      button.addEventListener('pointerdown', () => (probe.clickedAt = Date.now()));
    });
    await panel.frame.locator('.card[aria-disabled]').waitFor({ state: 'detached' });
    await panel.button('Use camera').click();
    const { camera = contender } = await panel.waitFor(({ pointer }) => pointer);
    if (camera !== contender) throw new Error(`Asked for the source ${contender}, got ${camera}.`);
    await panel.frame.page().bringToFront();
    return panel;
  }

  private async open(contender: Contender, game: GameId): Promise<Panel> {
    const { editor } = this;
    if (contender === 'plainTab') {
      const page = await editor.context.newPage();
      await page.goto(await serveBaseline(this.reference));
      return new Panel(page.mainFrame());
    }
    if (contender === 'baseline') {
      await editor.run(BASELINE_PANEL);
      return editor.panelWith('main#baseline button');
    }
    await editor.configure({ 'arcade.camera.source': contender });
    return editor.play(game);
  }

  /** The pointer in each round of a film: Arcade's with the panel's camera, and the baseline's. */
  async takeTurns(film: Film, rounds: number): Promise<Trace[][]> {
    const traces: Trace[][] = [[], []];
    for (let round = 0; round < rounds; round++) {
      for (const [side, contender] of (['panel', 'baseline'] as const).entries()) {
        traces[side]!.push((await this.record(await this.openTracking(contender), film)).trace);
      }
    }
    await this.clear();
    return traces;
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
