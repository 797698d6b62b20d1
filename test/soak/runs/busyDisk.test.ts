import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'mocha';
import manifest from '../../../package.json';
import { JigsawPage } from '../../players/jigsawPage';
import { useEditor } from '../../support/editor';
import { until } from '../../support/until';

describe('a disk that a build keeps busy', () => {
  const editor = useEditor();

  /** A write to a pipe hangs until somebody reads it. Returns the way to let it go on. */
  async function stallSaves() {
    const id = `${manifest.publisher}.${manifest.name}`;
    const folder = join(editor.profile.userData, 'User/globalStorage', id, 'savedRuns');
    const name = await until(() => fs.existsSync(folder) && fs.readdirSync(folder)[0]);
    const files = [0, 1].map((serial) => join(folder, name.replace(/\d\.json$/, `${serial}.json`)));
    const pipe = join(folder, 'pipe');
    execFileSync('mkfifo', [pipe]);
    for (const file of files) {
      fs.linkSync(pipe, `${file}.next`);
      fs.renameSync(`${file}.next`, file);
    }
    return () => {
      for (const file of files) fs.rmSync(file);
      return fs.openSync(pipe, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    };
  }

  it('loses no move that is still waiting to be written when the window closes', async () => {
    const panel = await editor.deal('jigsaw', '12', 3);
    await panel.waitFor({ phase: 'playing' });
    const release = await stallSaves();
    await new JigsawPage(panel).followHints(9);

    const isClosing = () => editor.hostQuits().length > 0 || editor.hostStarts().length > 1;
    const [reader] = await Promise.all([until(isClosing).then(release), editor.restart()]);
    fs.closeSync(reader);
    await (await editor.goOn('jigsaw')).waitFor({ phase: 'paused', groups: '9' });
  });
});
