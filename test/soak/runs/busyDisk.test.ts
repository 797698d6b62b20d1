import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'mocha';
import { JigsawPage } from '../../players/jigsawPage';
import { useEditor } from '../../support/editor';
import { until } from '../../support/until';

describe('a disk that a build keeps busy', () => {
  const editor = useEditor();

  /** A read of a pipe hangs until somebody writes to it, and four take all of Node's threads for files. */
  async function stallSaves() {
    const folder = await editor.shelf();
    const pipes = [1, 2, 3, 4].map((n) => join(folder, `${n}.jsonl`));
    execFileSync('mkfifo', pipes);
    // Showing the scores has the shelf read.
    await editor.run('Arcade: Show Scores');
    const { O_WRONLY, O_NONBLOCK } = fs.constants;
    const open = async (pipe) => fs.openSync(pipe, O_WRONLY | O_NONBLOCK);
    const writers = await Promise.all(pipes.map((pipe) => until(() => open(pipe).catch(() => 0))));
    for (const pipe of pipes) fs.rmSync(pipe);
    return () => writers.forEach((writer) => fs.closeSync(writer));
  }

  it('loses no move that is still waiting to be written when the window closes', async () => {
    const panel = await editor.deal('jigsaw', '12', 3);
    await panel.waitFor({ phase: 'playing' });
    const release = await stallSaves();
    await panel.click('Resume');
    await new JigsawPage(panel).followHints(9);

    const isClosing = () => editor.hostQuits().length > 0 || editor.hostStarts().length > 1;
    await Promise.all([until(isClosing).then(release), editor.restart()]);
    await (await editor.goOn('jigsaw')).waitFor({ phase: 'paused', groups: '9' });
  });
});
