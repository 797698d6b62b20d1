// The page that the editor shows for the installed extension, made from the README.

/** Building from source is of no use to somebody who has installed it. */
const FOR_DEVELOPERS = '## Run it from source';
const RELATIVE_LINK = /\]\((?!https:)/;

/**
 * The editor shows images and follows links only at a web address. With a repository, packaging
 * turns the README's own into such addresses. Without one, whatever needs them is left out.
 */
export function extensionPage(readme: string, hasRepository: boolean): string {
  const sections = readme
    .trim()
    .split(/\r?\n\r?\n(?=## )/)
    .filter((section) => !section.startsWith(FOR_DEVELOPERS))
    .map((section) => section.split(/\r?\n\r?\n/))
    .map((blocks) => blocks.filter((block) => hasRepository || !RELATIVE_LINK.test(block)))
    .filter((blocks) => blocks.length > 1);
  return `${sections.flat().join('\n\n')}\n`;
}
