import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../../scripts/editor/paths';
import { Editor, type EditorOptions } from '../../support/editor';
import { installSideExtension } from '../../support/sideExtension';
import { until } from '../../support/until';
import { compare, median, type Row } from '../report';
import type { Section } from '../stage';
import { WINDOW_SETTLES_MS } from './opening';

const LINE = '\x1b[32mPASS\x1b[0m src/shop/basket.test.ts > adds an item to the basket (12 ms)\n';
const MEGABYTES = 50;

const SETTINGS = { 'terminal.integrated.defaultProfile.linux': 'bash' };

const installSide = (extensions: string, name: string, declared: object) =>
  installSideExtension(extensions, join(__dirname, `../reference/${name}.ts`), {
    name,
    ...declared,
  });

function copyArcade(extensions: string): string {
  const folder = join(extensions, 'arcade');
  for (const part of ['package.json', 'package.nls.json', 'dist/extension.js', 'media'])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  return folder;
}

/** The editor's own figure includes whatever other extensions do between loading and activating. */
const timed = (install: (extensions: string) => string): EditorOptions => ({
  settings: SETTINGS,
  withoutArcade: true,
  lastIcon: 'Extensions',
  prepare({ extensions, workspace }) {
    const folder = install(extensions);
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, main: 'timed.js' }));
    writeFileSync(
      join(folder, 'timed.js'),
      `exports.activate = (context) => {
        const from = performance.now();
        require(${JSON.stringify(join(folder, manifest.main))}).activate(context);
        const took = String(performance.now() - from);
        require('fs').writeFileSync(${JSON.stringify(join(workspace, 'activated'))}, took);
      };`,
    );
  },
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

/** The machine's speed drifts by a fifth within minutes, so the sides alternate as A, B, B, A. */
async function takeTurns(editors: Editor[], rounds: number): Promise<number[][][]> {
  const inTurns = async (times: number, measure: (editor: Editor) => Promise<number>) => {
    const figures: number[][] = [[], []];
    for (let time = 0; time < times; time++)
      for (const side of [0, 1, 1, 0]) figures[side].push(await measure(editors[side]));
    return figures;
  };
  for (const editor of editors) {
    await takeFile(editor, 'activated');
    // A window's first output is the slowest.
    await timeOutput(editor);
  }
  const outputs = await inTurns(rounds, timeOutput);
  const starts = await inTurns(2 * rounds, async (editor) => {
    await editor.reload();
    return Number(await takeFile(editor, 'activated'));
  });
  return [starts, outputs];
}

/** What Arcade costs someone who does not play. Each side has an editor of its own. */
export const listening: Section = async (_stage, { rounds }) => {
  const sides = [
    timed(copyArcade),
    timed((extensions) =>
      installSide(extensions, 'listener', { activationEvents: ['onStartupFinished'] }),
    ),
  ];
  const [starts, outputs] = await using(sides[0], (ours) =>
    using(sides[1], (other) => takeTurns([ours, other], rounds)),
  );
  const [ours, baseline] = starts.map(median);
  const commands = [{ command: 'bench.timers', title: 'Count Timers' }];
  const counter: EditorOptions = {
    settings: SETTINGS,
    prepare: ({ extensions }) =>
      installSide(extensions, 'timers', { activationEvents: ['*'], contributes: { commands } }),
  };
  return [
    {
      ...compare('Activation at start-up', starts, { unit: 'ms', digits: 1 }),
      target: 'at most 1.5×, or 10 ms more',
      met: ours <= Math.max(1.5 * baseline, baseline + 10),
    },
    compare(`${MEGABYTES} MB of terminal output`, outputs, { unit: 's', digits: 1, atMost: 1.05 }),
    await using(counter, countTimers),
  ];
};
