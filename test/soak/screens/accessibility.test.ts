import { afterEach, before, describe, it } from 'mocha';
import { needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { png } from '../../unit/images/samples';
import { until } from '../../support/until';
import { begin, pause } from '../../players/anyGame';
import { JigsawPage } from '../../players/jigsawPage';
import { NonogramPage } from '../../players/nonogramPage';
import { PuzzlePage } from '../../players/puzzlePage';
import { screenCheck, LAPTOP } from './screenCheck';

describe('the screens, through the four themes', () => {
  const editor = useEditor({
    viewport: LAPTOP,
    reducedMotion: 'reduce',
    files: { 'blank.png': png(9, 9, () => 0) },
    settings: { 'arcade.camera.source': 'panel', 'arcade.hand.model': 'lite' },
  });
  const { camera } = editor;
  const check = screenCheck(editor);
  const announced = (panel, words) => panel.frame.getByRole('status').getByText(words).waitFor();

  async function tell(panel, wait) {
    const news = [{ id: 1, elapsedMs: 73_000, beganEarlier: false, ...wait }];
    await panel.frame.evaluate((news) => postMessage({ type: 'waits', running: [], news }), news);
    await panel.button('Back to work').waitFor();
  }

  /** A stopped clock holds the screen as it is, and gives the hand model a rest. */
  async function checkHeld(name, panel) {
    await panel.clock.stop();
    await check(name, panel);
    await panel.clock.start();
  }

  before(() => editor.run('View: Close Primary Side Bar'));
  afterEach(async () => {
    Object.assign(camera, { failure: undefined, black: [], names: ['Virtual Camera'] });
    await camera.show();
    await editor.closeTabs();
  });

  it('Snake: ready, a camera error, and its cards with the camera on', async () => {
    const panel = await editor.play('snake');
    await check('snake-ready', panel);
    for (const menu of ['Options', 'Other games']) {
      await panel.click(menu);
      await check(`snake-${menu}`, panel);
      await panel.press('Escape');
    }
    camera.failure = 'refused';
    await panel.click('Use camera');
    await panel.alert();
    await check('snake-error', panel);
    camera.failure = undefined;
    await panel.click('Try again');
    await panel.waitFor({ camera: 'panel' });
    await checkHeld('snake-camera', panel);
    await begin(panel, 'snake');
    await announced(panel, /^Game Over\. \d+\./);
    await checkHeld('snake-camera-over', panel);
  });

  it('Snake: a black picture, and another camera to switch to', async () => {
    camera.names = camera.black = ['Integrated Camera: Integrated C', 'Desk Camera (046d:085e)'];
    camera.opened.length = 0;
    const panel = await editor.play('snake');
    await panel.useCamera();
    await until(() => camera.opened.length === 3);
    await announced(panel, 'The picture is black');
    await checkHeld('snake-black', panel);
  });

  it('Classic: the countdown, and the end screen', async () => {
    const panel = await editor.play('classic');
    await panel.clock.stop();
    await begin(panel, 'classic');
    await pause(panel);
    await panel.command('p');
    await announced(panel, /^3$/);
    await check('classic-countdown', panel);
    await panel.clock.start();
    await announced(panel, /^Game Over\. \d+\./);
    await check('classic-over', panel);
    await tell(panel, { name: 'npm test', result: 'failed', exitCode: 1 });
    await check('classic-over-news', panel);
  });

  it('Trail: ready and paused', async () => {
    const panel = await editor.play('trail');
    await check('trail-ready', panel);
    await begin(panel, 'trail');
    await pause(panel);
    await announced(panel, /^Paused\./);
    await check('trail-paused', panel);
    await tell(panel, { name: 'codex', result: 'asks' });
    await check('trail-news', panel);
  });

  it('Racer: ready, and a record', async () => {
    const panel = await editor.deal('racer', 'standard', 3);
    await check('racer-ready', panel);
    await panel.clock.stop();
    await panel.press('ArrowDown');
    await panel.waitFor({ phase: 'playing' });
    await panel.passUntil({ phase: 'over' }, 5000);
    await check('racer-over', panel);
  });

  it('The challenge: ready, its end, a replay and the summary', async () => {
    await editor.run("Arcade: Play Today's Challenge");
    let panel;
    for (const game of ['classic', 'racer']) {
      await panel?.click('Next part');
      panel = await editor.panel(game);
      await panel.waitForFocus();
      await check(`challenge-${game}-ready`, panel);
      await panel.clock.stop();
      await panel.press('ArrowDown');
      await panel.passUntil({ phase: 'over' }, 1000);
    }
    await check('challenge-over', panel);
    await panel.click('Replay');
    await announced(panel, /^Slow replay/);
    await check('challenge-replay', panel);
    await panel.click('Stop');
    await panel.click('Next part');
    const puzzle = await new PuzzlePage(await editor.panel('puzzle')).waitOutPreview();
    await puzzle.panel.clock.stop();
    await puzzle.solveByClicks();
    await puzzle.panel.click('Next part');
    panel = await editor.panel('nonogram');
    await panel.waitForFocus();
    await panel.clock.stop();
    await check('challenge-nonogram', panel);
    await new NonogramPage(panel).solve();
    await announced(panel, /Challenge complete/);
    await check('challenge-summary', panel);
  });

  it('Puzzle: a campaign in play, paused, out of time, and between levels', async () => {
    const panel = await editor.play('puzzle');
    await begin(panel, 'puzzle');
    await panel.press('Enter');
    await checkHeld('puzzle-playing', panel);
    await pause(panel);
    await check('puzzle-paused', panel);
    await panel.click('Resume');
    await panel.waitFor({ phase: 'playing' });
    await panel.passUntil({ phase: 'over' }, 5000);
    await check('puzzle-timeUp', panel);
    await panel.clock.stop();
    await panel.click('Try again');
    await panel.waitFor({ phase: 'ready' });
    await check('puzzle-preview', panel);
    await panel.clock.start();
    await panel.waitFor({ phase: 'playing' });
    await new PuzzlePage(panel).solveByClicks();
    await panel.button('Next level').waitFor();
    await check('puzzle-level', panel);
  });

  it('Puzzle: one picture with a hint, solved, and one that cannot be played', async () => {
    const panel = await editor.deal('puzzle', '3.slide', 1);
    await panel.press('n', 't');
    await panel.frame.locator('.hint-arrow').waitFor();
    await check('puzzle-hint', panel);
    await new PuzzlePage(panel).solveByClicks();
    await announced(panel, /Congratulations/);
    await check('puzzle-solved', panel);
    await editor.runAndPick('Arcade: Puzzle This Image', 'blank.png');
    await panel.alert();
    await check('puzzle-failure', panel);
  });

  it('Jigsaw: in play with a hint, the gallery, paused and solved', async () => {
    const panel = await editor.deal('jigsaw', '12', 3);
    const jigsaw = new JigsawPage(panel);
    await jigsaw.followHints(9);
    await jigsaw.hint();
    await check('jigsaw-hint', panel);
    await panel.click('Choose an image');
    await panel.button('blank.png').waitFor();
    await check('gallery', panel);
    await panel.press('Escape');
    await check('jigsaw-paused', panel);
    await panel.clock.stop();
    await panel.click('Restart');
    await panel.button('Go back').waitFor();
    await check('jigsaw-left', panel);
    await panel.click('Go back');
    await panel.click('Resume');
    await jigsaw.followHints();
    await announced(panel, /Congratulations/);
    await check('jigsaw-solved', panel);
  });

  it('Nonogram: in play with a hint, paused, solved, and an image with no shape', async () => {
    const panel = await editor.deal('nonogram', '15', 7);
    const nonogram = new NonogramPage(panel);
    await nonogram.fillRuns(12);
    await panel.press('t', 'ArrowDown');
    await checkHeld('nonogram-hint', panel);
    await pause(panel);
    await check('nonogram-paused', panel);
    await panel.click('Resume');
    await nonogram.solve();
    await panel.frame.locator('.nonogram canvas').waitFor();
    await check('nonogram-solved', panel);
    await panel.click('Choose an image');
    await panel.click('blank.png');
    await panel.alert();
    await check('nonogram-failure', panel);
  });

  describe('with a hand', () => {
    needsData();

    it('Set Up Camera: off, failed, live and calibrating', async () => {
      await editor.run('Arcade: Set Up Camera');
      const panel = await editor.panelWith('main.setup');
      await check('setup-off', panel);
      camera.failure = 'busy';
      await panel.click('Use camera');
      await panel.alert();
      await check('setup-error', panel);
      camera.failure = undefined;
      await camera.pointAt({ x: 0.4, y: 0.2 });
      await panel.click('Try again');
      await panel.frame.getByText('Open or pointing').waitFor();
      await panel.frame.getByText('No hand in view').waitFor({ state: 'detached' });
      await panel.clock.stop();
      await panel.click('Calibrate');
      await check('setup-live', panel);
    });

    it('Racer: paused for a lost hand', async () => {
      const panel = await editor.play('racer');
      await camera.pointAt({ x: 0.5, y: 0.3 });
      await panel.useCamera();
      await panel.waitFor({ phase: 'playing' });
      await camera.show();
      await announced(panel, /No hand is playing/);
      await checkHeld('racer-hand-paused', panel);
      await panel.click('Camera on');
      await panel.button('Play with the keyboard').waitFor();
      await check('racer-camera-off', panel);
    });
  });
});
