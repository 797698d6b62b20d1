import assert from 'node:assert/strict';
import { inspect, isDeepStrictEqual } from 'node:util';
import type { Frame } from 'playwright-core';
import { type GameId, GAMES } from '../../src/common/catalog';
import { GUARD_MS } from '../../webview/engine/machine';
import { PanelClock } from './panelClock';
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

/** These values, as in `{ phase: 'over' }`, or a condition. */
type Expected = Partial<Facts> | ((facts: Facts) => unknown);

export type Clock = Pick<PanelClock, 'stop' | 'runFor'>;

/** No game that a test plays is longer, by its own clock. */
const LONGEST_GAME_MS = 240_000;

function conditionOf(expected: Expected): (facts: Facts) => unknown {
  if (typeof expected === 'function') return expected;
  const matches = (facts: Facts) =>
    Object.entries(expected).every(([name, value]) => isDeepStrictEqual(facts[name], value));
  matches.toString = () => inspect(expected);
  return matches;
}

function pointOf(text: string | undefined): Point | undefined {
  if (!text) return undefined;
  const [x, y] = text.split(',').map(Number);
  return { x: x!, y: y! };
}

/** One of Arcade's pages. Hiding its tab ends the frame: ask the window for the panel again. */
export class Panel {
  private passedMs = 0;

  constructor(
    readonly frame: Frame,
    readonly clock: Clock = new PanelClock(frame),
  ) {}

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

  waitFor(expected: Expected, timeoutMs?: number): Promise<Facts> {
    return until(() => this.read(), conditionOf(expected), timeoutMs);
  }

  /** Lets this time pass in the game, and waits until it is drawn. */
  async pass(ms: number): Promise<void> {
    if ((this.passedMs += ms) > LONGEST_GAME_MS) {
      assert.fail(`The game goes on and on. Last saw: ${inspect(await this.read())}`);
    }
    await this.clock.runFor(ms);
    await this.nextFrame();
  }

  /** For what time alone brings about. Whatever waits for the host is `waitFor`'s. */
  async passUntil(expected: Expected, stepMs = 100): Promise<Facts> {
    const holds = conditionOf(expected);
    await this.nextFrame();
    for (;;) {
      const facts = await this.read();
      if (holds(facts)) return facts;
      await this.pass(stepMs);
    }
  }

  /** Gives a page outside the editor another size, and waits until it is laid out and still. */
  async resize(size: { width: number; height: number }): Promise<void> {
    await this.frame.page().setViewportSize(size);
    await this.settle();
  }

  /** One frame tells the page of a new size, and the next one draws it. */
  async settle(): Promise<void> {
    await this.frame.evaluate(async () => {
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      for (const animation of document.getAnimations()) animation.cancel();
    });
  }

  async nextFrame(): Promise<void> {
    await this.frame.evaluate(() => new Promise(requestAnimationFrame));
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

  /** A card takes no key or click in its first half second, which is meant for the game. */
  async readCard(): Promise<void> {
    await this.nextFrame();
    if (await this.frame.locator('.card[aria-disabled]').count()) await this.pass(GUARD_MS);
  }

  /** Clicks a button, as a player does who has read its card. */
  async click(name: string | RegExp): Promise<void> {
    await this.button(name).waitFor();
    await this.readCard();
    await this.button(name).click();
  }

  /** The same, with a key. */
  async command(key: string): Promise<void> {
    await this.readCard();
    await this.press(key);
  }

  /** Opens the options, chooses one of an option's values, and closes them. */
  async choose(option: string, value: string): Promise<void> {
    const choice = this.frame
      .getByRole('group', { name: option })
      .getByText(value, { exact: true });
    await this.click(/^Options/);
    await choice.waitFor();
    await this.readCard();
    await choice.click();
    await choice.and(this.frame.locator('[aria-pressed="true"]')).waitFor();
    await this.click('Close');
    await choice.waitFor({ state: 'detached' });
    await this.readCard();
  }

  /** Goes to another game by the card's menu. */
  async switchTo(game: GameId): Promise<void> {
    await this.click('Other games');
    const tile = this.frame.getByRole('button', { name: GAMES[game].title(), exact: true });
    await tile.waitFor();
    await this.readCard();
    await tile.click();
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
    await this.frame.waitForFunction(() => document.hasFocus());
  }

  async waitUntilDealt(): Promise<void> {
    await this.settle();
    await this.frame.locator('.card:visible .bar.running').waitFor({ state: 'detached' });
  }

  /** Leaves a run that has come back for a new one. */
  async startAfresh(): Promise<void> {
    await this.waitUntilDealt();
    if ((await this.read()).phase !== 'paused') return;
    await this.command('r');
    await this.waitFor(({ phase }) => phase === 'ready' || phase === 'playing');
    await this.readCard();
  }

  /** Presses "Use camera", and waits for a source to be live. */
  async useCamera(): Promise<Facts> {
    await this.click('Use camera');
    const facts = await this.waitFor(({ camera }) => camera !== 'off' && camera !== 'starting');
    if (facts.camera === 'error') throw new Error(`The camera failed: ${await this.alert()}`);
    return facts;
  }
}
