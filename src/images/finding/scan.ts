import * as vscode from 'vscode';
import type { Files } from '../files';
import { EXTENSIONS, hasImageExtension } from '../formats';
import { Exclusions, folderOf, GITIGNORE, type ExcludeSetting } from './exclusions';
import { IgnoreFiles } from './ignoreFiles';
import { uriIn, walk } from './walk';

export interface FoundImage {
  readonly uri: vscode.Uri;
  /** As the player is shown it. */
  readonly path: string;
  /** By the settings or by Git. It is worked out on demand, as that is slow for thousands. */
  isLeftOut(): boolean;
}

const anyCase = (text: string): string =>
  text.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const WANTED = `**/{${[GITIGNORE, ...EXTENSIONS.map((ending) => `*.${anyCase(ending)}`)].join()}}`;

export async function scanWorkspace(
  files: Files,
  token: vscode.CancellationToken,
): Promise<FoundImage[]> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const scans = folders.map(async (folder) => {
    const images = await new FolderScan(files, folder.uri, token).run();
    if (folders.length === 1) return images;
    // One folder may lie within another.
    return images
      .filter(({ uri }) => vscode.workspace.getWorkspaceFolder(uri)?.index === folder.index)
      .map((image) => ({ ...image, path: `${folder.name}/${image.path}` }));
  });
  // One may be out of reach.
  return (await Promise.allSettled(scans)).flatMap((scan) =>
    scan.status === 'fulfilled' ? scan.value : [],
  );
}

class FolderScan {
  private readonly exclusions: Exclusions;
  private readonly ignoreFiles: IgnoreFiles;

  constructor(
    private readonly files: Files,
    private readonly root: vscode.Uri,
    private readonly token: vscode.CancellationToken,
  ) {
    const setting = (section: string): ExcludeSetting =>
      vscode.workspace.getConfiguration(section, root).get<ExcludeSetting>('exclude') ?? {};
    this.exclusions = new Exclusions(setting('files'), setting('search'));
    this.ignoreFiles = new IgnoreFiles(files, root, this.exclusions);
  }

  async run(): Promise<FoundImage[]> {
    const { root, exclusions, files } = this;
    const isRemote = root.scheme === 'vscode-remote';
    if (isRemote || root.scheme === 'file') await this.ignoreFiles.readOuter();
    // On a remote machine a walk would cross the network once for each folder.
    const paths = await (isRemote ? this.search() : this.walk());
    const hidden = new Set<string>();
    await Promise.allSettled(
      paths.flatMap((path) =>
        exclusions
          .excludingSiblings(path)
          .map((sibling) => files.stat(uriIn(root, sibling)).then(() => hidden.add(path))),
      ),
    );
    return paths
      .filter((path) => !hidden.has(path))
      .map((path) => ({
        uri: uriIn(root, path),
        path,
        isLeftOut: () => exclusions.excludes(path),
      }));
  }

  private walk(): Promise<string[]> {
    const { root, exclusions, ignoreFiles, token } = this;
    return walk(this.files, {
      root,
      followsLinks: vscode.workspace.getConfiguration('search', root).get('followSymlinks', true),
      enter: (folder, names) =>
        names.includes(GITIGNORE) ? ignoreFiles.readIn(folder) : undefined,
      excludes: (folder) => exclusions.excludes(folder),
      goesOn: () => !token.isCancellationRequested,
    });
  }

  private async search(): Promise<string[]> {
    const { root, exclusions } = this;
    // This only spares the search some folders. Braces cannot be nested.
    const spared = `{${exclusions.globs.filter((glob) => !/[{},]/.test(glob)).join()}}`;
    // With any pattern but null the search also obeys `files.exclude`, which may hide ignore files.
    const exclude = exclusions.matchesGlob(GITIGNORE) ? null : spared;
    const wanted = new vscode.RelativePattern(root, WANTED);
    const uris = await vscode.workspace.findFiles(wanted, exclude, undefined, this.token);
    const paths = new Set(
      uris.map(({ path }) => path.slice(root.path.replace(/\/?$/, '/').length)),
    );
    const images = [...paths].filter(hasImageExtension);
    // Only the ignore files that have an image below them are read.
    const folders = new Set<string>();
    for (const image of images)
      for (let above = folderOf(image); !folders.has(above); above = folderOf(above))
        folders.add(above);
    const ruled = [...folders].filter((folder) => paths.has(folder + GITIGNORE));
    await Promise.all(ruled.map((folder) => this.ignoreFiles.readIn(folder)));
    return images;
  }
}
