import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'mocha';
import { extensionPage } from '../../../scripts/extensionPage';

const README = [
  '# Game',
  'Play it.',
  '![A board](media/board.png)',
  '## Run it from source',
  '```sh\nnpm ci\n\nnpm start\n```',
  '## Keys',
  'Use the [arrows](https://example.org/arrows).',
  '## Manual',
  '| [Playing](docs/playing.md) |',
].join('\n\n');

describe('the extension’s page', () => {
  it('leaves out what would be broken without a repository, and the build commands', () => {
    const page = '# Game\n\nPlay it.\n\n## Keys\n\nUse the [arrows](https://example.org/arrows).\n';
    assert.equal(extensionPage(README, false), page);
    assert.equal(extensionPage(README.replaceAll('\n', '\r\n'), false), page);
  });

  it('keeps images and links where there is a repository', () => {
    const page = extensionPage(README, true);
    assert.match(page, /media\/board\.png[^]*docs\/playing\.md/);
    assert.doesNotMatch(page, /npm/);
  });
});

describe('the manual', () => {
  it('links only to files and headings that exist', () => {
    const anchorsOf = (file) =>
      readFileSync(file, 'utf8')
        .match(/(?<=^#+ ).*/gm)
        .map((title) =>
          title
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-'),
        );
    const pages = ['README.md', ...readdirSync('docs').map((name) => join('docs', name))];
    const links = pages
      .filter((page) => page.endsWith('.md'))
      .flatMap((page) =>
        [...readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].map(
          ([, path, anchor]) => ({ page, file: path ? join(dirname(page), path) : page, anchor }),
        ),
      );
    assert.ok(links.length > 20);
    assert.deepEqual(
      links.filter(
        ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
      ),
      [],
    );
  });
});
