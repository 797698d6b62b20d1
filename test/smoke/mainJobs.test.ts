import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import { positionOf } from '../players/anyGame';
import { earnSomething } from '../players/earning';
import { PuzzlePage } from '../players/puzzlePage';
import { skipWithoutData } from '../support/data';
import { Hand } from '../support/hand';
import { until } from '../support/until';
import { useWorkplace } from '../support/workplace';
import { png, scenery } from '../unit/images/samples';

describe('the installed package, in an editor that refuses panels the camera', () => {
  const { editor, typeCommand, finish, playOn, reports, waitLine, backToWork } = useWorkplace({
    desktop: true,
    files: { 'hills.png': png(400, 300, scenery()) },
  });
  const { camera } = editor;
  /** The rows that the tests so far have earned in the sidebar. */
  const earned: RegExp[] = [];

  async function sidebarShows(...newRows: RegExp[]) {
    earned.push(...newRows);
    await editor.findInSidebar(...earned);
  }

  afterEach('has left no error', async () => {
    await editor.closeTabs();
    assert.deepEqual(editor.errors(), []);
  });

  it('opens Snake with the keyboard in it, and has the camera on only while it is played', async () => {
    assert.equal(await editor.searchCommands('Arcade: Play Snake'), 'Arcade: Play Snake');
    await editor.pick('Arcade: Play Snake');
    const panel = await editor.panel('snake');
    await panel.waitForFocus();
    await panel.waitFor({ phase: 'ready', camera: 'off', head: { x: 12, y: 12 } });
    await panel.clock.stop();
    await panel.press('ArrowUp');
    await panel.pass(600);
    await panel.press('p');
    await panel.waitFor({ phase: 'paused', head: { x: 12, y: 10 } });
    const forHands = (await panel.fetchedFiles()).filter((file) => !/snake\.(css|js)$/.test(file));
    assert.deepEqual([forHands, camera.opened], [[], []]);

    await panel.clock.start();
    assert.equal((await panel.useCamera()).camera, 'browser');
    const server = await editor.cameraServer();
    assert.deepEqual([await camera.liveTracks(), await server.isListening()], [1, true]);
    await editor.run('File: New Untitled Text File');
    await camera.waitUntilOff();

    const back = await editor.goOn('snake');
    await back.waitFor({ camera: 'browser' });
    await back.press('Escape');
    await camera.waitUntilOff();
    await editor.waitForKeyboardIn('.monaco-editor');
    await (await editor.cameraPage()).close();
    await until(async () => !(await server.isListening()));
  });

  it('leads Snake to an apple by the photo of a hand, and lists the score', async function () {
    skipWithoutData(this);
    // With no walls and no body, it circles a finger for as long as the model takes.
    const panel = await editor.deal('snake', 'normal.small.wrap', 3);
    const { food } = await panel.read();
    const hand = new Hand(camera, panel, { width: 17, height: 17 });
    await hand.jumpTo({ x: food.x + 0.5, y: food.y + 0.5 });
    await panel.clock.followCamera();
    assert.equal((await panel.useCamera()).camera, 'browser');
    await panel.waitFor(({ score }) => score > 0);
    await hand.leave();
    const { score } = await panel.waitFor({ phase: 'paused' });
    await editor.closeTabs();
    await camera.waitUntilOff();
    await sidebarShows(new RegExp(`^Small, Wrap, Hand, Best ${score}`));
  });

  it('puzzles an image from the Explorer, and lists the time', async () => {
    const puzzle = await PuzzlePage.fromExplorer(editor, 'hills.png');
    assert.equal(await puzzle.stat('Par'), '9');
    await puzzle.solveByClicks();
    await puzzle.panel.waitFor({ phase: 'over' });
    await puzzle.waitForText('Congratulations');
    const time = await puzzle.stat('Time');
    await sidebarShows(new RegExp(`^3×3, Swap, Mouse.*${time}.*9 moves.*hills\\.png`));
  });

  it('comes back after a reload, with the run where it was and every score', async () => {
    const panel = await editor.deal('classic', 'normal.small.wrap', 3);
    await earnSomething(panel, 'classic');
    const position = { ...(await positionOf(panel)), phase: 'paused' };
    await sidebarShows(/^Small, Wrap, Keys, Best 1/);
    await editor.reload();
    assert.deepEqual(await positionOf(await editor.panel('classic')), position);
    await sidebarShows();

    // Nothing but the scores changes here, so no other row's refresh can carry them along.
    await editor.run('Arcade: Reset Scores…');
    await editor.answer('Reset');
    await editor.row('1 · Snake (Classic)').waitFor({ state: 'detached' });
    earned.length = 0;
  });

  it('starts the challenge at one click on the front door, in the place of the last game', async () => {
    await editor.play('trail');
    await (await editor.frontDoor()).click('Play the challenge');
    const panel = await editor.panel('classic');
    await panel.waitForFocus();
    await panel.frame.locator('.card').getByText("Today's challenge · part 1").waitFor();
    assert.deepEqual(await editor.tabs(), ['Snake (Classic)']);
  });

  it('is stopped by the end of a command, and goes back to its terminal', async () => {
    await editor.showScores();
    await typeCommand('node work.js go 1');
    const panel = await playOn();
    // Nobody waits for a command that is quicker than this.
    await waitLine(panel, /^node work\.js go 1 · (?!0:0[0-3])/);
    finish();
    assert.match(
      `${await reports(panel)}`,
      /^node work\.js go 1\s+Failed after \d+:\d\d, with exit code 1\.$/,
    );
    assert.equal((await panel.read()).phase, 'paused');
    await backToWork(panel, '.xterm');
  });
});
