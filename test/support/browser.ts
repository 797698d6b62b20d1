import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { chromium, type BrowserContext, type BrowserContextOptions } from 'playwright-core';
import { ROOT } from '../../scripts/editor/paths';
import { findChromium } from '../../scripts/editor/programs';
import { PATIENCE_MS } from './until';

export interface BrowserOptions extends BrowserContextOptions {
  /** More arguments for Chromium. */
  args?: string[];
}

/** Starts a Chromium that reaches loopback only. Without a folder, its profile is thrown away. */
export async function launchBrowser(
  { args = [], ...options }: BrowserOptions = {},
  profileFolder = '',
): Promise<BrowserContext> {
  const context = await chromium.launchPersistentContext(profileFolder, {
    ...options,
    executablePath: findChromium(),
    args: [
      '--disable-quic',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      '--use-fake-device-for-media-stream',
      ...args,
    ],
  });
  context.setDefaultTimeout(PATIENCE_MS);
  // tsx wraps named functions in `__name`, also those that are sent to a page.
  await context.addInitScript('globalThis.__name = (named) => named');
  return context;
}

export interface ModuleOptions extends BrowserOptions {
  /** Folders to serve, by the first part of the address: `{ data: dataPath() }`. */
  serve?: Record<string, string>;
}

/**
 * Bundles a module (a path from the root) and loads it in a blank page, with no editor.
 * In `page.evaluate`, its exports are the global `subject`.
 */
export async function openModule(entry: string, { serve = {}, ...options }: ModuleOptions = {}) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    write: false,
    outdir: 'unwritten',
    globalName: 'subject',
    loader: { '.svg': 'text' },
  });
  const server = createServer((request, response) => {
    const [, first, ...rest] = new URL(request.url!, 'http://127.0.0.1').pathname.split('/');
    if (!first) return void response.setHeader('content-type', 'text/html').end('<!doctype html>');
    if (!serve[first]) return void response.writeHead(404).end();
    readFile(join(serve[first], ...rest.map(decodeURIComponent))).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  const context = await launchBrowser(options);
  const page = context.pages()[0]!;
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  for (const { path, text: content } of outputFiles) {
    await (path.endsWith('.css') ? page.addStyleTag({ content }) : page.addScriptTag({ content }));
  }
  const close = async () => {
    await context.close();
    server.close();
  };
  return { page, close };
}
