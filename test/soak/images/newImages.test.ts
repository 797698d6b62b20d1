import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'mocha';
import { useEditor } from '../../support/editor';
import { png, scenery } from '../../unit/images/samples';

describe('a workspace that changes between two campaigns', () => {
  const editor = useEditor({ files: { '.gitignore': '' } });

  async function firstLevel() {
    const panel = await editor.goOn('puzzle');
    const level = await panel.frame.getByText(', in 90 seconds').first().textContent();
    await editor.putAway(panel);
    return level;
  }

  it('has its new image played, until Git is told to ignore it', async () => {
    const inWorkspace = (path) => join(editor.profile.workspace, path);
    await firstLevel();
    mkdirSync(inWorkspace('art'));
    writeFileSync(inWorkspace('art/new.png'), png(400, 300, scenery(1)));
    assert.match(await firstLevel(), /new\.png/);
    writeFileSync(inWorkspace('.gitignore'), '*.png');
    assert.doesNotMatch(await firstLevel(), /new\.png/);
  });
});
