import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, before, describe, it } from 'mocha';
import { useEditor } from '../../support/editor';
import { until } from '../../support/until';
import { BAD_FILES, png, scenery } from '../../unit/images/samples';
import { installPictureHelper } from '../../support/installPictureHelper';

const ODD_NAME = `it's "100%25" #1 <b>猫 $(zap) & ب.JpG`;
const LINK_NAME = '[click](command:arcade.playRacer).png';
const SMALL = png(8, 8, (x, y) => 4 * x * y);
const photo = (variant: number) => png(400, 300, scenery(variant));

const LEFT_OUT = [
  'app/node_modules/x/a.png',
  'app/hidden/a.png',
  'app/unsearched/a.png',
  'app/dist/a.png',
  'app/art/draft.png',
  'app/art/export.png',
  'app/private.png',
  'app/outer.png',
  'virtual/node_modules/a.png',
  'virtual/deep/draft.png',
  'virtual/hidden/a.png',
];

const LISTED = [
  `${LINK_NAME} in app`,
  'blank.png in app',
  'gone.png in app',
  'huge.png in app',
  `${ODD_NAME} in app`,
  'kept.gif in app/art',
  'shown.svg in second/hidden',
  'far.PNG in virtual',
  'down.ico in virtual/deep',
  'Show the gallery…',
  'Browse…',
];

describe('picture files', () => {
  const editor = useEditor({
    files: {
      ...Object.fromEntries(LEFT_OUT.map((path) => [path, SMALL])),
      '.git/info/exclude': 'private.png',
      '.gitignore': '/app/outer.png',
      'app/.gitignore': '/dist\n*.gif',
      'app/art/.gitignore': 'draft.*\n!kept.gif',
      'app/art/export.ai': '',
      'app/art/kept.gif': photo(1),
      [`app/${ODD_NAME}`]: photo(2),
      [`app/${LINK_NAME}`]: BAD_FILES['pointer.png']![0],
      'app/blank.png': png(9, 9, () => 0),
      'app/gone.png': '',
      'app/huge.png': SMALL,
      'second/.gitignore': 'draft.png',
      'second/draft.png': SMALL,
      'second/hidden/shown.svg': '',
      'second/.vscode/settings.json':
        '{ "files.exclude": { "hidden": false, "**/.gitignore": true } }',
      'virtual/.gitignore': 'draft.png',
      'virtual/far.PNG': photo(3),
      'virtual/deep/down.ico': '',
    },
    settings: {
      'files.exclude': { hidden: true },
      'search.exclude': { '**/unsearched': true, '**/*.png': { when: '$(basename).ai' } },
    },
    workspaceFile: 'all.code-workspace',
    prepare({ extensions, workspace }) {
      installPictureHelper(extensions);
      truncateSync(join(workspace, 'app/huge.png'), 65 * 2 ** 20);
      const virtual = { name: 'virtual', uri: `shelf:${join(workspace, 'virtual')}` };
      const folders = [{ path: 'app' }, { path: 'second' }, virtual];
      writeFileSync(join(workspace, 'all.code-workspace'), JSON.stringify({ folders }));
    },
  });
  const inWorkspace = (path: string) => join(editor.profile.workspace, path);

  before(() => editor.waitForFolder('app'));
  afterEach(() => editor.closeTabs());

  const rows = () => editor.page.locator('.quick-input-list .monaco-list-row');

  async function openPicker() {
    await editor.run('Arcade: Puzzle This Image');
    await editor.page.getByPlaceholder('Search the images').waitFor();
  }

  async function pick(typed: string) {
    await editor.page.getByPlaceholder('Search the images').fill(typed);
    await until(async () => (await rows().count()) === 3);
    await editor.page.keyboard.press('Enter');
  }

  /** Waits for a puzzle whose page names this picture. */
  async function puzzleOf(name: string) {
    const panel = await editor.panel('puzzle');
    await panel.frame.getByText(name).first().waitFor({ state: 'attached' });
    return panel;
  }

  async function listImages() {
    await openPicker();
    const listed = await until(
      () =>
        rows()
          .locator('.monaco-icon-label-container')
          .evaluateAll((labels) =>
            labels.map(({ children }) =>
              [...children]
                .map(({ textContent }) => textContent!.replaceAll('\u200b', '').trim())
                .filter(Boolean)
                .join(' in '),
            ),
          ),
      (labels) => labels.length > 2,
    );
    await editor.page.keyboard.press('Escape');
    return listed.filter(Boolean);
  }

  it('lists the images of every folder, but for those that are left out', async () => {
    assert.deepEqual(await listImages(), LISTED);
  });

  it('lists the same among hundreds of folders, and all that lies in those', async () => {
    const crowds = ['app/many', 'second/many'].map(inWorkspace);
    for (const crowd of crowds) {
      for (let n = 0; n < 500; n++) mkdirSync(join(crowd, `${n}`), { recursive: true });
    }
    writeFileSync(inWorkspace('app/many/499/last.png'), SMALL);
    const listed = await listImages();
    for (const crowd of crowds) rmSync(crowd, { recursive: true });
    assert.deepEqual(listed.sort(), [...LISTED, 'last.png in app/many/499'].sort());
  });

  it('follows links to a file and to a folder, but not round a circle', async () => {
    mkdirSync(inWorkspace('outside'));
    writeFileSync(inWorkspace('outside/beyond.png'), SMALL);
    const links = {
      'second/alias.png': 'outside/beyond.png',
      'second/broken.png': 'nowhere',
      'app/linked': 'outside',
      'app/art/circle': 'app',
    };
    for (const [link, to] of Object.entries(links)) symlinkSync(inWorkspace(to), inWorkspace(link));
    const listed = await listImages();
    for (const link of Object.keys(links)) rmSync(inWorkspace(link));
    const linked = ['alias.png in second', 'beyond.png in app/linked'];
    assert.deepEqual(listed.sort(), [...LISTED, ...linked].sort());
  });

  it('is not held up by a pipe that is named like an ignore file', async () => {
    execFileSync('mkfifo', [inWorkspace('second/hidden/.gitignore')]);
    assert.deepEqual(await listImages(), LISTED);
  });

  it('plays a file with an odd name and the wrong extension', async () => {
    await openPicker();
    await pick('100%25');
    await (await puzzleOf(ODD_NAME)).waitFor({ phase: 'playing' });
  });

  it('plays the image in the active tab, from a virtual folder', async () => {
    await editor.run('File: Focus on Files Explorer');
    await editor.row('far.PNG').click();
    await until(async () => (await editor.tabs()).includes('far.PNG'));
    await editor.run('Arcade: Puzzle This Image');
    await puzzleOf('far.PNG');
  });

  it('browses for a file that is not listed', async () => {
    await openPicker();
    await editor.pick(/Browse/);
    await rows().filter({ hasText: 'outer.png' }).click();
    await puzzleOf('outer.png');
  });

  it('leads from a refusal to the list, and from the list to the gallery', async () => {
    await openPicker();
    await pick('huge.png');
    await editor
      .notification('too large')
      .getByRole('button', { name: 'Pick another image' })
      .click();
    await editor.page.getByPlaceholder('Search the images').waitFor();
    await editor.pick(/Show the gallery/);
    const panel = await editor.panel('puzzle');
    await panel.button('far.PNG').locator('canvas').waitFor();
    await panel.waitFor({ phase: 'paused' });
    await editor.searchCommands('Arcade: Play Snake');
    await panel.press('Escape');
    await panel.click('City at night');
    await puzzleOf('City at night');
  });

  it('explains a bad file in a notification, in plain text, and opens no panel', async () => {
    const refusals = [
      ['click', /playRacer\)\.png” is a Git LFS pointer/],
      ['huge.png', /“huge.png” is too large: 65 MB/],
      ['gone.png', /“gone.png” no longer exists/],
    ] as const;
    for (const [name, message] of refusals) {
      await openPicker();
      if (name === 'gone.png') rmSync(inWorkspace('app/gone.png'));
      await pick(name);
      await editor.notification(message).waitFor();
      assert.equal(
        await editor.notification(message).locator('.notification-list-item-message a').count(),
        0,
      );
    }
    assert.deepEqual(await editor.tabs(), []);
  });

  it('explains a blank file in the panel', async () => {
    await openPicker();
    await pick('blank.png');
    assert.match(await (await editor.panel('puzzle')).alert(), /“blank.png” is blank/);
  });

  it('starts a campaign on the picture that was not played lately', async () => {
    for (const [typed, name] of [
      ['100%25', ODD_NAME],
      ['far.PNG', 'far.PNG'],
    ]) {
      await openPicker();
      await pick(typed);
      await editor.putAway(await puzzleOf(name));
    }
    await editor.play('puzzle');
    await puzzleOf('kept.gif, in 90 seconds');
  });

  it('shows the progress of a long scan, and draws the pictures once it is cancelled', async () => {
    mkdirSync(inWorkspace('virtual/endless'));
    await editor.run('Arcade: Play Picture Puzzle');
    await editor.notification('Looking for images').getByRole('button', { name: 'Cancel' }).click();
    // That click may have taken the keyboard, and then the game starts paused.
    const dealt = await editor.panel('puzzle');
    if ((await dealt.read()).phase === 'paused') await dealt.click('Resume');
    const panel = await puzzleOf(', in 90 seconds');
    const level = await panel.frame.getByText(', in 90 seconds').first().textContent();
    assert.match(level!, /Mountain|Balloons|City|Coral|planets/);
  });

  it('says in the gallery that its scan was cancelled, and scans again the next time', async () => {
    mkdirSync(inWorkspace('virtual/endless'), { recursive: true });
    await editor.run('Arcade: Puzzle This Image');
    await editor.pick(/Show the gallery/);
    const panel = await editor.panelWith('.gallery');
    await editor.notification('Looking for images').getByRole('button', { name: 'Cancel' }).click();
    await panel.frame.getByText('The search was cancelled').waitFor();
    rmSync(inWorkspace('virtual/endless'), { recursive: true });
    await panel.click('Close');
    await panel.click('Choose an image');
    await panel.button('far.PNG').waitFor();
  });
});
