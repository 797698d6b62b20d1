import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'mocha';
import { useEditor } from '../support/editor';
import { until } from '../support/until';
import { png, scenery } from '../unit/images/samples';

describe('a workspace that changes between two campaigns', () => {
  const editor = useEditor({ files: { '.gitignore': '' } });

  async function firstLevel() {
    const panel = await editor.goOn('puzzle');
    const level = await panel.frame.getByText(', in 90 seconds').first().textContent();
    await editor.quit(panel);
    return level;
  }

  /** The editor begins to watch a while after it starts, so the change is made until it is heard. */
  const afterChange = (change) => async () => (change(), firstLevel());

  it('has its new image played, until Git is told to ignore it', async () => {
    const inWorkspace = (path) => join(editor.profile.workspace, path);
    await firstLevel();
    let folders = 0;
    const addImage = () => {
      const folder = inWorkspace(`art${folders++}`);
      mkdirSync(folder);
      writeFileSync(join(folder, 'new.png'), png(400, 300, scenery(1)));
    };
    await until(afterChange(addImage), (level) => level.includes('new.png'));
    const ignore = () => writeFileSync(inWorkspace('.gitignore'), '*.png');
    await until(afterChange(ignore), (level) => !level.includes('new.png'));
  });
});
