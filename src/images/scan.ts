import * as vscode from 'vscode';
import { Exclusions, folderOf, GITIGNORE, type ExcludeSetting } from './exclusions';
import type { Files } from './files';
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

const LISTINGS_AT_ONCE = 16;
/** The editor's search is slow to start, so a workspace of up to this many folders is listed. */
const FEW_FOLDERS = 400;

const anyCase = (text: string): string =>
  text.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const WANTED = `**/{${[GITIGNORE, ...EXTENSIONS.map((ending) => `*.${anyCase(ending)}`)].join()}}`;

export async function scanWorkspace(
  files: Files,
  token: vscode.CancellationToken,
): Promise<WorkspaceImage[]> {
  const scans = (vscode.workspace.workspaceFolders ?? []).map((folder) =>
    new FolderScan(files, folder, token).run(),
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
  private readonly ruledFolders = new Set<string>();

  constructor(
    private readonly files: Files,
    private readonly folder: vscode.WorkspaceFolder,
    private readonly token: vscode.CancellationToken,
  ) {
    const setting = (section: string): ExcludeSetting =>
      vscode.workspace.getConfiguration(section, folder.uri).get<ExcludeSetting>('exclude') ?? {};
    this.exclusions = new Exclusions(setting('files'), setting('search'));
  }

  async run(): Promise<WorkspaceImage[]> {
    const found = await this.find();
    const { folder, exclusions } = this;
    const images = found
      .filter(({ path }) => hasImageExtension(path))
      .map(({ uri, path }) => ({ uri, folder, path, isLeftOut: () => exclusions.excludes(path) }));
    const hidden = new Set<WorkspaceImage>();
    await Promise.all(
      images.flatMap((image) =>
        exclusions.excludingSiblings(image.path).map(async (sibling) => {
          if (await this.exists(this.uriOf(sibling))) hidden.add(image);
        }),
      ),
    );
    return images.filter((image) => !hidden.has(image));
  }

  private async find(): Promise<Found[]> {
    const { scheme } = this.folder.uri;
    if (!SEARCHABLE_SCHEMES.includes(scheme)) return this.walk(false);
    await this.readOuterIgnoreFiles();
    return scheme === 'file' ? this.walk(true) : this.search();
  }

  private async search(): Promise<Found[]> {
    const { folder, exclusions } = this;
    // This only spares the search some folders. Braces cannot be nested.
    const spared = `{${exclusions.globs.filter((glob) => !/[{},]/.test(glob)).join()}}`;
    // With any pattern but null the search also obeys `files.exclude`, which may hide ignore files.
    const exclude = exclusions.matchesGlob(GITIGNORE) ? null : spared;
    const wanted = new vscode.RelativePattern(folder, WANTED);
    const uris = await vscode.workspace.findFiles(wanted, exclude, undefined, this.token);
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
    if (this.ruledFolders.has(folder)) return;
    this.ruledFolders.add(folder);
    this.exclusions.addIgnoreFile(folder, await this.readText(this.uriOf(folder + GITIGNORE)));
  }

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
      levels.map(({ uri }) => this.exists(vscode.Uri.joinPath(uri, '.git'))),
    );
    const outer = levels.slice(0, repositories.indexOf(true) + 1).reverse();
    for (const [index, { uri, route }] of outer.entries()) {
      const files = [index === 0 && '.git/info/exclude', route !== '' && GITIGNORE];
      for (const file of files.filter((name) => name !== false)) {
        this.exclusions.addOuterIgnoreFile(
          route,
          await this.readText(vscode.Uri.joinPath(uri, file)),
        );
      }
    }
  }

  /** Lists folder by folder. If it `canSearch`, it leaves many folders, and links, to the search. */
  private async walk(canSearch: boolean): Promise<Found[]> {
    const found: Found[] = [];
    const waiting = [''];
    let [folders, hasLinks] = [0, false];
    const list = async (parent: string): Promise<void> => {
      folders++;
      const entries = await this.files.readDirectory(this.uriOf(parent));
      if (entries.some(([name]) => name === GITIGNORE)) await this.readIgnoreFile(parent);
      for (const [name, type] of entries) {
        const path = parent + name;
        const isImage = type & vscode.FileType.File && hasImageExtension(name);
        const isFolder = type & vscode.FileType.Directory && !this.exclusions.excludes(`${path}/`);
        const isLink = type & vscode.FileType.SymbolicLink;
        if (isLink && (isImage || isFolder)) hasLinks = true;
        if (isImage) found.push({ uri: this.uriOf(path), path });
        // A link to a folder may lead in a circle.
        else if (isFolder && !isLink) waiting.push(`${path}/`);
      }
    };
    while (waiting.length > 0 && !this.token.isCancellationRequested) {
      await Promise.allSettled(waiting.splice(0, LISTINGS_AT_ONCE).map(list));
      if (canSearch && (hasLinks || folders + waiting.length > FEW_FOLDERS)) return this.search();
    }
    return found;
  }

  private uriOf(path: string): vscode.Uri {
    return vscode.Uri.joinPath(this.folder.uri, path.replace(/\/$/, ''));
  }

  private exists(uri: vscode.Uri): Thenable<boolean> {
    return this.files.stat(uri).then(
      () => true,
      () => false,
    );
  }

  /** An ignore file that cannot be read ignores nothing. */
  private readText(uri: vscode.Uri): Thenable<string> {
    return this.files.readFile(uri).then(
      (bytes) => new TextDecoder().decode(bytes),
      () => '',
    );
  }
}
