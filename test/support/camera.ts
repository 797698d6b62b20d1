import { readFile } from 'node:fs/promises';
import type { BrowserContext, Frame } from 'playwright-core';
import { installCameraDevice, type Scene } from './cameraDevice';
import { dataPath } from './data';
import type { Point } from './panel';
import { until } from './until';

const FAILURES = {
  refused: 'NotAllowedError',
  unanswered: 'NotAllowedError: Permission dismissed',
  missing: 'NotFoundError',
  busy: 'NotReadableError',
};

/** A raised index finger on the same blue as the rest of the frame. */
const POINTING = { file: dataPath('hands/photos/pointing_up.png'), tip: { x: 330, y: 298 } };

/** The webcam of panels and of the camera page alike. It shows an empty wall at first. */
export class VirtualCamera {
  /** The size of its frames, from the next time it is opened. */
  size = { width: 640, height: 360 };
  names = ['Virtual Camera'];
  /** Why it cannot be opened, until this is undefined again. */
  failure?: keyof typeof FAILURES;
  /** These three are as in `Scene` and `Devices`, from the next `show` or opening. */
  backdrop?: string;
  black: string[] = [];
  needsView = false;
  /** The camera's name for each time one was opened. */
  readonly opened: string[] = [];
  private photo: Scene['photo'];
  private readonly users = new Set<Frame>();

  async plugInto(context: BrowserContext): Promise<void> {
    await context.exposeFunction('cameraPhoto', (file: string) => readFile(file, 'base64'));
    await context.exposeFunction('cameraDevices', () => ({
      names: this.failure === 'missing' ? [] : this.names,
      failure: this.failure && FAILURES[this.failure],
      needsView: this.needsView,
    }));
    await context.exposeBinding('cameraOpened', ({ frame }, name: string) => {
      this.users.add(frame);
      this.opened.push(name);
      return this.scene();
    });
    await context.addInitScript(installCameraDevice);
  }

  private scene(): Scene {
    return { ...this.size, photo: this.photo, backdrop: this.backdrop, black: this.black };
  }

  /** Asks each frame that has opened the camera. One that is gone holds no track. */
  private async ask<T>(question: (scene: Scene) => T | Promise<T>): Promise<T[]> {
    const answers: T[] = [];
    for (const frame of this.users) {
      try {
        answers.push(await frame.evaluate(question, this.scene()));
      } catch (error) {
        if (!/detached|closed|destroyed/.test(String(error))) throw error;
        this.users.delete(frame);
      }
    }
    return answers;
  }

  /** Shows any photo, or with none the empty wall. */
  async show(photo?: Scene['photo']): Promise<void> {
    this.photo = photo;
    await this.ask((scene) => cameraDevice.show(scene));
  }

  /** Puts the fingertip at these fractions of the mirrored picture, which the player sees. */
  pointAt({ x, y }: Point): Promise<void> {
    const { width, height } = this.size;
    const scale = height / 1200;
    return this.show({
      file: POINTING.file,
      left: (1 - x) * width - POINTING.tip.x * scale,
      top: y * height - POINTING.tip.y * scale,
      scale,
    });
  }

  /** Ends its tracks from the device's side, and leaves it missing. */
  async unplug(): Promise<void> {
    this.failure = 'missing';
    await this.ask(() => cameraDevice.unplug());
  }

  /** How many of all the tracks it handed out have not ended. */
  async liveTracks(): Promise<number> {
    const counts = await this.ask(() => cameraDevice.liveTracks());
    return counts.reduce((sum, count) => sum + count, 0);
  }

  async waitUntilOff(): Promise<void> {
    await until(async () => (await this.liveTracks()) === 0);
  }
}
