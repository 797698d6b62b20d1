import * as vscode from 'vscode';
import { Exclusions, folderOf, GITIGNORE, type ExcludeSetting } from './exclusions';
import { EXTENSIONS, hasImageExtension } from './formats';

export interface WorkspaceImage {
  readonly uri: vscode.Uri;
  readonly folder: vscode.WorkspaceFolder;
  /** From the workspace folder. */
  readonly path: string;
  /** By the settings or by Git. It is worked out on demand, as that is slow for thousands. */
  isLeftOut(): boolean;
}

type Found = Pick<WorkspaceImage, 'uri' | 'path'>;

/** Where the editor has a file search of its own. Elsewhere a search may never answer. */
const SEARCHABLE_SCHEMES = ['file', 'vscode-remote'];

/** How many folders of a virtual workspace are listed at once. */
const LISTINGS_AT_ONCE = 16;

const anyCase = (text: string): string =>
  text.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const WANTED = `**/{${[GITIGNORE, ...EXTENSIONS.map((ending) => `*.${anyCase(ending)}`)].join()}}`;

/** Finds the workspace's images, and opens none of them. */
export async function scanWorkspace(token: vscode.CancellationToken): Promise<WorkspaceImage[]> {
  const scans = (vscode.workspace.workspaceFolders ?? []).map((folder) =>
    new FolderScan(folder, token).run(),
  );
  // One folder may be out of reach, and one may lie within another.
  const images = (await Promise.allSettled(scans)).flatMap((scan) =>
    scan.status === 'fulfilled' ? scan.value : [],
  );
  if (scans.length === 1) return images;
  return images.filter(
    ({ uri, folder }) => vscode.workspace.getWorkspaceFolder(uri)?.index === folder.index,
  );
}

class FolderScan {
  private readonly exclusions: Exclusions;

  constructor(
    private readonly folder: vscode.WorkspaceFolder,
    private readonly token: vscode.CancellationToken,
  ) {
    const setting = (section: string): ExcludeSetting =>
      vscode.workspace.getConfiguration(section, folder.uri).get<ExcludeSetting>('exclude') ?? {};
    this.exclusions = new Exclusions(setting('files'), setting('search'));
  }

  async run(): Promise<WorkspaceImage[]> {
    const searchable = SEARCHABLE_SCHEMES.includes(this.folder.uri.scheme);
    const found = await (searchable ? this.search() : this.walk());
    const { folder, exclusions } = this;
    const images = found
      .filter(({ path }) => hasImageExtension(path))
      .map(({ uri, path }) => ({ uri, folder, path, isLeftOut: () => exclusions.excludes(path) }));
    const hidden = new Set<WorkspaceImage>();
    await Promise.all(
      images.flatMap((image) =>
        exclusions.excludingSiblings(image.path).map(async (sibling) => {
          if (await exists(this.uriOf(sibling))) hidden.add(image);
        }),
      ),
    );
    return images.filter((image) => !hidden.has(image));
  }

  /** One search finds both the images and the ignore files. */
  private async search(): Promise<Found[]> {
    const { folder, exclusions } = this;
    // This only spares the search some folders. Braces cannot be nested.
    const spared = `{${exclusions.globs.filter((glob) => !/[{},]/.test(glob)).join()}}`;
    // With any pattern but null the search also obeys `files.exclude`, which may hide ignore files.
    const exclude = exclusions.matchesGlob(GITIGNORE) ? null : spared;
    const [uris] = await Promise.all([
      vscode.workspace.findFiles(
        new vscode.RelativePattern(folder, WANTED),
        exclude,
        undefined,
        this.token,
      ),
      this.readOuterIgnoreFiles(),
    ]);
    const start = folder.uri.path.replace(/\/?$/, '/').length;
    const found = uris.map((uri) => ({ uri, path: uri.path.slice(start) }));
    await this.readIgnoreFilesOver(found.map(({ path }) => path));
    return found;
  }

  /** Reads only the ignore files that have an image below them. */
  private async readIgnoreFilesOver(paths: string[]): Promise<void> {
    const folders = new Set<string>();
    for (const image of paths.filter(hasImageExtension)) {
      for (let above = folderOf(image); !folders.has(above); above = folderOf(above)) {
        folders.add(above);
      }
    }
    const present = new Set(paths);
    const ruled = [...folders].filter((folder) => present.has(folder + GITIGNORE));
    await Promise.all(ruled.map((folder) => this.readIgnoreFile(folder)));
  }

  private async readIgnoreFile(folder: string): Promise<void> {
    this.exclusions.addIgnoreFile(folder, await readText(this.uriOf(folder + GITIGNORE)));
  }

  /** The repository's private list, and its ignore files above the workspace folder. */
  private async readOuterIgnoreFiles(): Promise<void> {
    const names = this.folder.uri.path.split('/').filter(Boolean);
    const levels = names.map((_, up) => ({
      uri: this.uriOf('../'.repeat(up)),
      route: names
        .slice(names.length - up)
        .map((name) => `${name}/`)
        .join(''),
    }));
    const repositories = await Promise.all(
      levels.map(({ uri }) => exists(vscode.Uri.joinPath(uri, '.git'))),
    );
    const outer = levels.slice(0, repositories.indexOf(true) + 1).reverse();
    for (const [index, { uri, route }] of outer.entries()) {
      const files = [index === 0 && '.git/info/exclude', route !== '' && GITIGNORE];
      for (const file of files.filter((name) => name !== false)) {
        this.exclusions.addOuterIgnoreFile(route, await readText(vscode.Uri.joinPath(uri, file)));
      }
    }
  }

  /** Lists a virtual workspace folder by folder. Cancelling stops it between listings. */
  private async walk(): Promise<Found[]> {
    const found: Found[] = [];
    const waiting = [''];
    const list = async (parent: string): Promise<void> => {
      const entries = await vscode.workspace.fs.readDirectory(this.uriOf(parent));
      if (entries.some(([name]) => name === GITIGNORE)) await this.readIgnoreFile(parent);
      for (const [name, type] of entries) {
        const path = parent + name;
        // A link to a folder has a further flag and is not followed, since it may lead in a circle.
        if (type === vscode.FileType.Directory && !this.exclusions.excludes(`${path}/`)) {
          waiting.push(`${path}/`);
        } else if (type & vscode.FileType.File && hasImageExtension(name)) {
          found.push({ uri: this.uriOf(path), path });
        }
      }
    };
    while (waiting.length > 0 && !this.token.isCancellationRequested) {
      await Promise.allSettled(waiting.splice(0, LISTINGS_AT_ONCE).map(list));
    }
    return found;
  }

  private uriOf(path: string): vscode.Uri {
    return vscode.Uri.joinPath(this.folder.uri, path.replace(/\/$/, ''));
  }
}

function exists(uri: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

/** An ignore file that cannot be read ignores nothing. */
function readText(uri: vscode.Uri): Thenable<string> {
  return vscode.workspace.fs.readFile(uri).then(
    (bytes) => new TextDecoder().decode(bytes),
    () => '',
  );
}
