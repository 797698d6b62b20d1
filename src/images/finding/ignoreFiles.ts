import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { warn } from '../../notices';
import type { Files } from '../files';
import { type Exclusions, GITIGNORE } from './exclusions';
import { IGNORE_LIMITS, isPastLimits } from './ignoreRules';
import { uriIn } from './walk';

const toldOf = new Set<string>();

/** Reads the ignore files that bear on one workspace folder into its exclusions. */
export class IgnoreFiles {
  constructor(
    private readonly files: Files,
    private readonly root: vscode.Uri,
    private readonly exclusions: Exclusions,
  ) {}

  async readIn(folder: string): Promise<void> {
    this.exclusions.addIgnoreFile(folder, await this.read(uriIn(this.root, folder + GITIGNORE)));
  }

  async readOuter(): Promise<void> {
    const names = this.root.path.split('/').filter(Boolean);
    const levels = names.map((_, up) => ({
      uri: uriIn(this.root, '../'.repeat(up)),
      route: names
        .slice(names.length - up)
        .map((name) => `${name}/`)
        .join(''),
    }));
    const repositories = await Promise.allSettled(
      levels.map(({ uri }) => this.files.stat(uriIn(uri, '.git'))),
    );
    const top = repositories.findIndex(({ status }) => status === 'fulfilled');
    for (const [index, { uri, route }] of levels
      .slice(0, top + 1)
      .reverse()
      .entries()) {
      const files = [index === 0 && '.git/info/exclude', route !== '' && GITIGNORE];
      for (const file of files.filter((name) => name !== false))
        this.exclusions.addOuterIgnoreFile(route, await this.read(uriIn(uri, file)));
    }
  }

  /** One that cannot be read, or is past the limits, ignores nothing. */
  private async read(uri: vscode.Uri): Promise<string> {
    try {
      const { size } = await this.files.stat(uri);
      const bytes = size > IGNORE_LIMITS.bytes ? undefined : await this.files.readFile(uri);
      const text = bytes && new TextDecoder().decode(bytes);
      if (text !== undefined && !isPastLimits(text)) return text;
      tellTooLong(uri);
    } catch {
      // Git passes over such a file too.
    }
    return '';
  }
}

function tellTooLong(uri: vscode.Uri): void {
  if (toldOf.has(uri.toString())) return;
  toldOf.add(uri.toString());
  void warn(
    t(
      'Arcade looks for images without “{0}”, which is past the limit of {1} MB or {2} patterns. Shorten it, or images that it names may be played.',
      vscode.workspace.asRelativePath(uri),
      IGNORE_LIMITS.bytes / 2 ** 20,
      IGNORE_LIMITS.patterns,
    ),
  );
}
