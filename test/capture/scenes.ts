import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameId } from '../../src/common/catalog';
import { ICONS } from '../../webview/games/nonogram/icons/table';
import { FIELD } from '../../webview/games/trail/rules/field';
import { clamp, distance } from '../../webview/base/geometry';
import { JigsawPage } from '../players/jigsawPage';
import { NonogramPage } from '../players/nonogramPage';
import { PuzzlePage } from '../players/puzzlePage';
import { drivePast, tapToward } from '../players/racerDriver';
import { steerByKeys } from '../players/snakeBots';
import type { Editor } from '../support/editor';
import { monthOfScores } from '../support/month';
import type { Panel } from '../support/panel';
import { startFilm } from './film';

const OWL = ICONS.findIndex(([name]) => name === 'Owl');

async function growSnake(panel: Panel, size: number, growth: number, apples: number) {
  // The bot plays on while the picture is taken, until its tab is closed.
  await steerByKeys(panel, { size, growth, apples: Infinity });
  await panel.waitFor(({ score }) => score >= apples, 180_000);
  return panel;
}

/** Leads the snake in waves, as a finger would. False if it crossed itself. */
async function weave(panel: Panel, doughnuts: number) {
  const { mouse } = panel.frame.page();
  const box = await panel.frame.locator('.board').boundingBox();
  const scale = box.width / FIELD.width;
  const at = { x: 60, y: 60 };
  const moveMouse = () => mouse.move(box.x + at.x * scale, box.y + at.y * scale);
  await moveMouse();
  await mouse.down();
  await mouse.up();
  for (let step = 0, heading = 0; ; step++) {
    const { phase, score, food } = await panel.read();
    if (phase === 'over') return false;
    if (score >= doughnuts && distance(at, food) < 220) return true;
    const wave = Math.sin(step / 3) * Math.min(1, distance(at, food) / 300);
    const off = Math.atan2(food.y - at.y, food.x - at.x) + wave - heading;
    heading += clamp(Math.atan2(Math.sin(off), Math.cos(off)), -0.35, 0.35);
    at.x = clamp(at.x + Math.cos(heading) * 20, 30, FIELD.width - 30);
    at.y = clamp(at.y + Math.sin(heading) * 20, 30, FIELD.height - 30);
    await moveMouse();
  }
}

/** Each plays up to a moment worth a picture, and runs on. In these seeds the bots live and curl. */
export const SCENES: Record<GameId, (editor: Editor) => Promise<Panel>> = {
  snake: async (editor) => growSnake(await editor.deal('snake', 'fast.small.solid', 73), 17, 1, 26),
  classic: async (editor) =>
    growSnake(await editor.deal('classic', 'slow.small.solid', 109), 25, 3, 22),
  async trail(editor) {
    for (const seed of [144, 70, 134, 205]) {
      const panel = await editor.deal('trail', 'standard', seed);
      if (await weave(panel, 22)) return panel;
      await editor.closeTabs();
    }
    throw new Error('The snake of Trail crossed itself in every deal.');
  },
  async puzzle(editor) {
    const puzzle = new PuzzlePage(await editor.deal('puzzle', '3.swap', 1));
    for (const place of [0, 1, 4]) await puzzle.at(place).click();
    return puzzle.panel;
  },
  async jigsaw(editor) {
    const jigsaw = new JigsawPage(await editor.deal('jigsaw', '24', 3));
    await jigsaw.followHints(14);
    return jigsaw.panel;
  },
  async nonogram(editor) {
    const nonogram = new NonogramPage(await editor.deal('nonogram', '15', OWL));
    await nonogram.fillRuns(30);
    return nonogram.panel;
  },
  async racer(editor) {
    const panel = await editor.deal('racer', 'standard', 1);
    await panel.press('ArrowDown');
    await drivePast(20, panel, (lane, facts) => tapToward(panel, lane, facts));
    return panel;
  },
};

/** The sidebar after a month of play, beside the day's summary. */
export async function captureFrontDoor(editor: Editor, folder: string) {
  const { page, profile } = editor;
  await page.setViewportSize({ width: 1040, height: 870 });
  writeFileSync(join(profile.workspace, 'month.json'), monthOfScores(1));
  await editor.runOnFile('Arcade: Import Scores…', 'month.json');
  const door = await editor.frontDoor();
  await editor.dragSideBarTo(300);
  await door.click('Play the next part');
  const panel = await editor.panel('nonogram');
  await new NonogramPage(panel).solve();
  await panel.frame.locator('.nonogram canvas').waitFor();
  await door.button('Copy result').waitFor();
  await editor.run('Notifications: Clear All Notifications');
  await page.mouse.move(0, 0);
  await panel.readCard();
  await panel.frame.evaluate(() =>
    Promise.all(document.getAnimations().map(({ finished }) => finished)),
  );
  const { x, y, height } = await page.locator('.part.sidebar').boundingBox();
  const clip = { x, y, width: 1040 - x, height };
  await page.screenshot({ path: join(folder, 'front-door.png'), clip });
}

/** A game beside the code, at the moment when an agent in the terminal asks for permission. */
export async function captureWait(editor: Editor, folder: string) {
  const { page } = editor;
  const size = page.viewportSize();
  await page.setViewportSize({ width: 980, height: 640 });
  await editor.play('racer');
  await editor.closeTabs();
  await editor.openFile('sum.js');
  await editor.run('View: Toggle Primary Side Bar Visibility');
  await editor.run('Terminal: Create New Terminal');
  await page.locator('.terminal-command-decoration').first().waitFor({ state: 'attached' });
  await page.keyboard.type(`agent() { node ${join(__dirname, 'agent.mjs')}; }; PS1='$ '; clear\n`);
  await page.locator('.xterm-rows', { hasText: /^\$\s*$/ }).waitFor();
  await page.keyboard.type('agent\n');
  await page.locator('.xterm-rows').getByText('>', { exact: true }).waitFor();
  await page.keyboard.type('Find out why sum() is one too high\n');
  const panel = await editor.deal('classic', 'slow.small.solid', 109);
  await steerByKeys(panel, { size: 25, growth: 3, apples: Infinity });
  const saveFilm = await startFilm(page);
  await panel.button('Back to work').waitFor();
  await panel.frame.evaluate(() =>
    Promise.all(document.getAnimations().map(({ finished }) => finished)),
  );
  await page.screenshot({
    path: join(folder, 'waiting.png'),
    clip: await page
      .locator('.part.editor')
      .boundingBox()
      .then((box) => ({ ...box, height: 618 - box.y })),
  });
  await saveFilm(join(folder, 'film'));
  await editor.closeTabs();
  await editor.run('View: Toggle Panel Visibility');
  await page.setViewportSize(size);
}
