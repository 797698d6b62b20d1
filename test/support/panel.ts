import { isDeepStrictEqual } from 'node:util';
import type { Frame } from 'playwright-core';
import { until } from './until';

export interface Point {
  x: number;
  y: number;
}

/** The page contract: the `data-` attributes of the page's `<main>`. */
export interface Facts {
  game?: string;
  phase?: 'ready' | 'playing' | 'paused' | 'over';
  score: number;
  camera?: 'off' | 'starting' | 'error' | 'panel' | 'ffmpeg' | 'browser';
  head?: Point;
  food?: Point;
  pointer?: Point;
  matrix?: string;
  [other: string]: unknown;
}

function pointOf(text: string | undefined): Point | undefined {
  if (!text) return undefined;
  const [x, y] = text.split(',').map(Number);
  return { x: x!, y: y! };
}

/** One of Arcade's pages. Hiding its tab ends the frame: ask the window for the panel again. */
export class Panel {
  constructor(readonly frame: Frame) {}

  async read(): Promise<Facts> {
    const data = await this.frame.evaluate(() => ({ ...document.querySelector('main')?.dataset }));
    return {
      ...data,
      score: Number(data.score),
      head: pointOf(data.head),
      food: pointOf(data.food),
      pointer: pointOf(data.pointer),
    };
  }

  /** Waits for these values, as in `{ phase: 'over' }`, or for a condition. */
  waitFor(expected: Partial<Facts> | ((facts: Facts) => unknown), timeoutMs?: number) {
    if (typeof expected === 'function') return until(() => this.read(), expected, timeoutMs);
    const matches = (facts: Facts) => isDeepStrictEqual({ ...facts, ...expected }, facts);
    matches.toString = () => JSON.stringify(expected);
    return until(() => this.read(), matches, timeoutMs);
  }

  /** Real keys, which go to whatever has the focus. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.frame.page().keyboard.press(key);
  }

  /** A key of another layout, which the browser's own keyboard does not have. */
  async type(key: { key: string; code: string }): Promise<void> {
    await this.frame.evaluate((key) => {
      for (const type of ['keydown', 'keyup']) {
        document.activeElement!.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true }));
      }
    }, key);
  }

  button(name: string | RegExp) {
    return this.frame.getByRole('button', { name }).first();
  }

  /** Chooses one of an option's values. In a small panel one button goes through them. */
  async choose(option: string, value: string): Promise<void> {
    const choice = this.frame
      .getByRole('group', { name: option })
      .getByText(value, { exact: true });
    const folded = this.frame.locator(`.next[data-option="${option}"]:visible`);
    const shown = choice.or(folded).filter({ visible: true }).first();
    // Each press deals anew, and the new card may fold or unfold.
    for (let text; (text = await shown.innerText()) !== value;) {
      await shown.click();
      await shown.filter({ hasNotText: text }).waitFor();
    }
    if (await choice.isVisible()) await choice.click();
  }

  /** Waits for an error to be shown, and returns its text. */
  alert(): Promise<string> {
    const shown = this.frame.getByRole('alert').filter({ hasText: /\S/, visible: true });
    return shown.first().innerText();
  }

  /** The address of everything that the page has fetched. */
  fetchedFiles(): Promise<string[]> {
    return this.frame.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
  }

  async waitForFocus(): Promise<void> {
    await until(() => this.frame.evaluate(() => document.hasFocus()));
  }

  /** Gives up the run that has come back or is asked about, so that the new deal takes its place. */
  async startAfresh(): Promise<void> {
    const giveUp = async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      const buttons = [...document.querySelectorAll<HTMLElement>('.card button')];
      buttons
        .find(({ textContent }) => /^(Start the new game|Restart)/.test(textContent!))
        ?.click();
      return document.querySelector('main')!.dataset.phase;
    };
    await until(
      () => this.frame.evaluate(giveUp),
      (phase) => phase === 'ready' || phase === 'playing',
    );
  }

  /** Presses "Use camera", and waits for a source to be live. */
  async useCamera(): Promise<Facts> {
    await this.button('Use camera').click();
    const facts = await this.waitFor(({ camera }) => camera !== 'off' && camera !== 'starting');
    if (facts.camera === 'error') throw new Error(`The camera failed: ${await this.alert()}`);
    return facts;
  }
}
