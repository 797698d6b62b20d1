import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach } from 'mocha';
import type { BrowserContext, Page } from 'playwright-core';
import * as v from 'valibot';
import { ROOT } from '../../scripts/editor/paths';
import { BOOT_ELEMENT } from '../../src/common/boot';
import { type GameId, GAMES } from '../../src/common/catalog';
import type { Deal } from '../../src/common/deal';
import { DEFAULT_REACH, SettingsSchema } from '../../src/common/settings';
import { launchBrowser } from './browser';
import { Panel } from './panel';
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

/** Call in a `describe`: games as they are built, in a browser with no editor. Each test has a new host. */
export function useGamePages(translations = {}) {
  let context: BrowserContext;
  let errors: unknown[];
  const desk = {
    host: new StandInHost(),
    /** What the pages have sent. */
    sent: [] as { type: string }[],
    /** While this is set, the host hears nothing. */
    isBusy: false,

    /** Opens a page as the game's command would, with this deal if no run is unfinished. */
    async open(game: GameId, deal: Partial<Deal> = {}): Promise<Panel> {
      const { host } = desk;
      const { folder, modes } = GAMES[game];
      const { page, link } = await connectPage(game);
      link.on('ready', () => {
        link.send({
          type: 'preferences',
          settings: v.parse(SettingsSchema, {}),
          reach: DEFAULT_REACH,
        });
        link.send({ type: 'standings', standings: host.standings(game) });
        link.send({
          type: 'deal',
          deal: { mode: modes[0].id, seed: 3, ...deal },
          keep: 'unfinished',
          held: host.runs.of(game),
        });
        link.send({ type: 'takeFocus' });
      });
      const panel = await load(page, folder, game);
      await panel.waitFor(({ phase }) => phase);
      return panel;
    },

    async openCameraSetup(): Promise<Panel> {
      return load((await connectPage('snake')).page, 'camera-setup');
    },

    sidebarShows: (pattern: RegExp) =>
      until(
        () => desk.host.sidebar(),
        (rows) => rows.some((row) => pattern.test(row)),
      ),
  };

  async function connectPage(game: GameId) {
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const link = desk.host.connect(game, (message) => postTo(page, message));
    await page.exposeFunction('toHost', (text) => {
      desk.sent.push(JSON.parse(text));
      if (!desk.isBusy) link.receive(JSON.parse(text));
    });
    return { page, link };
  }

  async function load(page: Page, bundle: string, game?: GameId): Promise<Panel> {
    const built = (ending) => readFileSync(join(ROOT, `dist/pages/${bundle}.${ending}`), 'utf8');
    const boot = JSON.stringify({ game, assets: '', translations, opening: [] });
    const body = `<!doctype html><html lang="en"><meta charset="utf-8"><style>${EDITOR_FONT}${built('css')}</style><body>
      <script type="application/json" id="${BOOT_ELEMENT}">${boot}</script><script>${built('js')}</script>`;
    await page.addInitScript(standInApi);
    await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('http://localhost/');
    return new Panel(page.mainFrame());
  }

  before(
    async () => void (context = await launchBrowser({ viewport: { width: 800, height: 640 } })),
  );
  beforeEach(() => {
    errors = [];
    Object.assign(desk, { host: new StandInHost(), sent: [], isBusy: false });
  });
  afterEach('has left no error', async () => {
    for (const page of context.pages().slice(1)) await page.close();
    assert.deepEqual(errors, []);
  });
  after(() => context.close());
  return desk;
}
