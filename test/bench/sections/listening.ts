import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Editor, type EditorOptions } from '../../support/editor';
import { installSideExtension } from '../../support/sideExtension';
import { until } from '../../support/until';
import { compare, median, type Row } from '../report';
import type { Section } from '../stage';
import { WINDOW_SETTLES_MS } from './opening';

const STARTS_A_ROUND = 3;
const LINE = '\x1b[32mPASS\x1b[0m src/shop/basket.test.ts > adds an item to the basket (12 ms)\n';
const MEGABYTES = 50;

const withSide = (name: string, declared: object): EditorOptions => ({
  settings: { 'terminal.integrated.defaultProfile.linux': 'bash' },
  prepare: ({ extensions }) =>
    installSideExtension(extensions, join(__dirname, `../reference/${name}.ts`), {
      name,
      ...declared,
    }),
});

async function using<Result>(options: EditorOptions, use: (editor: Editor) => Promise<Result>) {
  const editor = new Editor(options);
  try {
    return await use(await editor.start());
  } finally {
    await editor.stop();
  }
}

async function type(editor: Editor, line: string): Promise<void> {
  await editor.run('Terminal: Create New Terminal');
  await editor.page.locator('.terminal-command-decoration').first().waitFor({ state: 'attached' });
  await sleep(WINDOW_SETTLES_MS);
  await editor.page.keyboard.type(`${line}\n`);
}

async function takeFile(editor: Editor, name: string): Promise<string> {
  const file = join(editor.profile.workspace, name);
  const text = await until(() => existsSync(file) && `${readFileSync(file)}`, undefined, 300_000);
  rmSync(file);
  return text;
}

/** As the editor itself reports it: loading the code, and the call of `activate`. */
async function timeActivation(editor: Editor, name: string): Promise<number> {
  await editor.reload();
  await sleep(WINDOW_SETTLES_MS);
  await editor.run('Developer: Show Running Extensions');
  const row = editor.page.locator('.runtime-extensions-editor .extension', { hasText: name });
  const text = await row.locator('.activation-time').innerText();
  await editor.closeTabs();
  return Number(/(\d+)ms/.exec(text)[1]);
}

/** The terminal holds a program back until it has drawn the output. */
async function timeOutput(editor: Editor): Promise<number> {
  const log = LINE.repeat((MEGABYTES * 1e6) / LINE.length);
  writeFileSync(join(editor.profile.home, 'log'), log);
  await type(editor, 'TIMEFORMAT=%R; { time cat ~/log; } 2> took');
  const seconds = Number(await takeFile(editor, 'took'));
  await editor.run('Terminal: Kill All Terminals');
  return seconds;
}

async function countTimers(editor: Editor): Promise<Row> {
  const count = async () => {
    await editor.run('Count Timers');
    return parseInt(await takeFile(editor, 'timers'));
  };
  await sleep(WINDOW_SETTLES_MS);
  const counts = [await count()];
  await type(editor, "sleep 8; printf '\\e[?2004h'; echo open > idle; cat");
  await editor.page.locator('[id="arcade.arcade.wait"]').waitFor();
  if ((await count()) === 0) throw new Error('The timer of a wait was not counted.');
  await takeFile(editor, 'idle');
  await sleep(WINDOW_SETTLES_MS);
  counts.push(await count());
  await editor.putAway(await editor.play('racer'));
  await sleep(WINDOW_SETTLES_MS);
  counts.push(await count());
  return {
    figure: 'Timers with no wait and no game: at the start, beside an idle program, after a game',
    ours: counts.join(', '),
    target: 'none',
    met: counts.every((held) => held === 0),
  };
}

/** What Arcade costs someone who does not play. Each side has an editor of its own, in turns. */
export const listening: Section = async (_stage, { rounds }) => {
  const reference = withSide('listener', { activationEvents: ['onStartupFinished'] });
  const sides: [string, EditorOptions][] = [
    ['Arcade', { settings: reference.settings }],
    ['listener', { ...reference, withoutArcade: true, lastIcon: 'Extensions' }],
  ];
  const [starts, outputs]: number[][][] = [
    [[], []],
    [[], []],
  ];
  for (let round = 0; round < rounds; round++) {
    for (const [side, [name, options]] of sides.entries()) {
      await using(options, async (editor) => {
        for (let start = 0; start < STARTS_A_ROUND; start++)
          starts[side].push(await timeActivation(editor, name));
        outputs[side].push(await timeOutput(editor));
      });
    }
  }
  const [ours, baseline] = starts.map(median);
  const commands = [{ command: 'bench.timers', title: 'Count Timers' }];
  const counter = withSide('timers', { activationEvents: ['*'], contributes: { commands } });
  return [
    {
      ...compare('Activation at start-up', starts, { unit: 'ms' }),
      target: 'at most 1.5×, or 10 ms more',
      met: ours <= Math.max(1.5 * baseline, baseline + 10),
    },
    compare(`${MEGABYTES} MB of terminal output`, outputs, { unit: 's', digits: 1, atMost: 1.05 }),
    await using(counter, countTimers),
  ];
};
