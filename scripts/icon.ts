// Renders the extension's icon from its drawing: npx tsx scripts/icon.ts
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { findChromium } from './editor/programs';

const SIZE = 256;

async function main(): Promise<void> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic'],
  });
  try {
    const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE } });
    await page.goto(pathToFileURL('scripts/icon.svg').href);
    await page.screenshot({ path: 'media/icon.png', omitBackground: true });
  } finally {
    await browser.close();
  }
}

void main();
