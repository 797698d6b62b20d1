import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach } from 'mocha';
import type { Page } from 'playwright-core';
import * as v from 'valibot';
import { ROOT } from '../../scripts/editor/paths';
import { BOOT_ELEMENT } from '../../src/common/boot';
import { useTimeZone } from '../../src/common/calendar';
import { type GameId, GAMES } from '../../src/common/catalog';
import type { Deal } from '../../src/common/deal';
import { DEFAULT_REACH, SettingsSchema } from '../../src/common/settings';
import { launchBrowser } from './browser';
import { stopClockOf } from './pageClock';
import { type Clock, Panel } from './panel';
import { StandInHost } from './standInHost';
import { until } from './until';

/** As the editor sets it on Linux. The size of a card depends on it. */
const EDITOR_FONT = `:root { --vscode-font-size: 13px; --vscode-font-family: system-ui, sans-serif; }`;

/** Runs in the page: the editor's API, which passes messages to the test. */
function standInApi() {
  let state;
  globalThis.acquireVsCodeApi = () => ({
    postMessage: (message) => globalThis.toHost(JSON.stringify(message)),
    getState: () => state,
    setState: (kept) => (state = kept),
  });
}

/** Messages cross as JSON, as in the editor, and bytes as base 64. */
export function postTo(page: Page, message: object): void {
  const encode = (key, value) =>
    key === 'bytes' ? Buffer.from(value.data ?? value).toString('base64') : value;
  const post = (text) => {
    const decode = (key, value) =>
      key === 'bytes' ? Uint8Array.from(atob(value), (byte) => byte.charCodeAt(0)) : value;
    window.postMessage(JSON.parse(text, decode), '*');
  };
  // The page may have been closed.
  page.evaluate(post, JSON.stringify(message, encode)).catch(() => undefined);
}

const VIEWPORT = { width: 800, height: 640 };

const built = (file: string) => readFileSync(join(ROOT, 'dist/pages', file), 'utf8');

/** A zone where it is about noon, so that no test runs into the next day's challenge. */
const NOON_HOURS = new Date().getUTCHours() - 12;
export const NOON_ZONE = `Etc/GMT${NOON_HOURS < 0 ? '' : '+'}${NOON_HOURS}`;

/**
 * Call in a `describe`: games as they are built, in a browser with no editor, on a clock that only
 * the test moves. Each test has a new host, and each page takes the place of the last.
 */
export function useGamePages({
  translations = {},
  scriptOf = async (bundle: string) => built(`${bundle}.js`),
} = {}) {
  let page: Page;
  let clock: Clock;
  let shown: ReturnType<StandInHost['connect']> | undefined;
  let html = '';
  let errors: unknown[];
  const desk = {
    host: new StandInHost(),
    /** What the pages have sent. */
    sent: [] as { type: string }[],
    /** While this is set, the host hears nothing. */
    isBusy: false,

    /** Opens a page with a deal, or as the game's command would. */
    async open(game: GameId, deal: Partial<Deal> | 'command' = {}): Promise<Panel> {
      const { folder, modes } = GAMES[game];
      const { link, session, greeting } = await connect(game);
      if (deal === 'command') session.play();
      else {
        const image = deal.image && (await desk.host.identify(deal.image));
        desk.deal({ mode: modes[0].id, seed: 3, ...deal, image });
      }
      link.on('ready', () => {
        link.send({
          type: 'preferences',
          settings: v.parse(SettingsSchema, {}),
          reach: DEFAULT_REACH,
        });
        for (const message of [...greeting(), { type: 'takeFocus' }]) link.send(message);
      });
      const panel = await load(folder, game);
      await panel.waitFor(({ phase }) => phase);
      return panel;
    },

    deal: (deal: Deal) => shown.session.open({ deal }),
    /** As a row of the sidebar does, or the challenge's button. */
    play: (mode: string) => shown.session.play(mode),

    async openCameraSetup(): Promise<Panel> {
      await connect('snake');
      return load('camera-setup');
    },

    sidebarShows: (pattern: RegExp) =>
      until(
        () => desk.host.sidebar(),
        (rows) => rows.some((row) => pattern.test(row)),
      ),
  };

  /** Ends the last page, and links the host to the next. */
  async function connect(game: GameId) {
    await leave();
    const own = desk.host.connect(game, (message) => shown === own && postTo(page, message));
    return (shown = own);
  }

  async function leave() {
    if (!shown) return;
    shown.close();
    shown = undefined;
    await desk.host.shelf.flush();
    await page.mouse.move(0, 0);
    await page.goto('about:blank');
    await page.setViewportSize(VIEWPORT);
  }

  async function load(bundle: string, game?: GameId): Promise<Panel> {
    const boot = JSON.stringify({ game, assets: '', translations, opening: [] });
    html = `<!doctype html><html lang="en"><meta charset="utf-8"><style>${EDITOR_FONT}${built(`${bundle}.css`)}</style><body>
      <script type="application/json" id="${BOOT_ELEMENT}">${boot}</script><script>${await scriptOf(bundle)}</script>`;
    await page.goto('http://localhost/');
    const own = shown;
    // A bot whose test has run out of time must not play on in the next one.
    const runFor = (ms) => (shown === own ? clock.runFor(ms) : assert.fail('This page is gone.'));
    return new Panel(page.mainFrame(), { ...clock, runFor });
  }

  // One tab serves every test, since a new one costs more than most tests do.
  before(async () => {
    const context = await launchBrowser({
      args: ['--disable-gpu', '--disable-software-rasterizer'],
      viewport: VIEWPORT,
      timezoneId: NOON_ZONE,
    });
    useTimeZone(NOON_ZONE);
    page = context.pages()[0]!;
    clock = await stopClockOf(context);
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.addInitScript(standInApi);
    await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: html }));
    await page.exposeFunction('toHost', (text) => {
      desk.sent.push(JSON.parse(text));
      if (!desk.isBusy) shown?.link.receive(JSON.parse(text));
    });
  });
  beforeEach(() => {
    errors = [];
    Object.assign(desk, { host: new StandInHost(), sent: [], isBusy: false });
  });
  afterEach('has left no error', async () => {
    await leave();
    assert.deepEqual(errors, []);
  });
  after(async () => {
    useTimeZone(undefined);
    await page?.context().close();
  });
  return desk;
}
