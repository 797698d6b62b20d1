import { IgnoreRules } from './ignoreRules';

export const GITIGNORE = '.gitignore';

export type ExcludeSetting = Readonly<Record<string, boolean | { readonly when?: unknown } | null>>;

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/', path.length - 2) + 1);
}

interface IgnoreFile {
  readonly rules: IgnoreRules;
  /** Turns a path in the workspace folder into one that starts where the rules do. */
  readonly locate: (path: string) => string;
}

/**
 * What the settings and Git leave out of one workspace folder. Paths start there, and that of a
 * folder ends in a slash. A folder's ignore file is added before anything in it is asked about.
 */
export class Exclusions {
  /** The settings' patterns that hold without a condition. */
  readonly globs: string[];
  readonly matchesGlob: (path: string) => boolean;
  private readonly conditions: { matches: (path: string) => boolean; sibling: string }[] = [];
  private readonly ignoreFiles = new Map<string, IgnoreFile[]>();
  private readonly folders = new Map<string, boolean>([['', false]]);

  constructor(...settings: ExcludeSetting[]) {
    const globs = new Set(['**/node_modules', '**/.git']);
    for (const [pattern, value] of settings.flatMap((setting) => Object.entries(setting))) {
      const glob = pattern.trim().replace(/^\.?\/|\/$/g, '');
      if (!glob || !value) continue;
      if (value === true) globs.add(glob);
      else if (typeof value.when === 'string') {
        this.conditions.push({ matches: matcherOf([glob]), sibling: value.when });
      }
    }
    this.globs = [...globs];
    this.matchesGlob = matcherOf(this.globs);
  }

  addIgnoreFile(folder: string, text: string): void {
    this.add(folder, { rules: new IgnoreRules(text), locate: (path) => path.slice(folder.length) });
  }

  /**
   * An ignore file from further up in the repository, from where `route` leads to the workspace
   * folder; add the outermost first. Whoever opens an ignored folder means to see what is in it.
   */
  addOuterIgnoreFile(route: string, text: string): void {
    const rules = new IgnoreRules(text);
    if (route && rules.test(route).ignored) return;
    this.add('', { rules, locate: (path) => route + path });
  }

  excludes(path: string): boolean {
    if (!path.endsWith('/') && path !== '') return this.decide(path);
    const excluded = this.folders.get(path) ?? this.decide(path);
    this.folders.set(path, excluded);
    return excluded;
  }

  excludingSiblings(path: string): string[] {
    return this.conditions
      .filter(({ matches }) => matches(path))
      .map(({ sibling }) => {
        const folder = folderOf(path);
        const basename = path.slice(folder.length, path.lastIndexOf('.'));
        return folder + sibling.replace('$(basename)', () => basename);
      });
  }

  private add(folder: string, file: IgnoreFile): void {
    this.ignoreFiles.set(folder, [file, ...(this.ignoreFiles.get(folder) ?? [])]);
  }

  private decide(path: string): boolean {
    return this.excludes(folderOf(path)) || this.matchesGlob(path) || this.isGitIgnored(path);
  }

  /** The nearest ignore file with something to say decides. */
  private isGitIgnored(path: string): boolean {
    for (let folder = path; folder !== '';) {
      folder = folderOf(folder);
      for (const { rules, locate } of this.ignoreFiles.get(folder) ?? []) {
        const { ignored, unignored } = rules.test(locate(path));
        if (ignored || unignored) return ignored;
      }
    }
    return false;
  }
}

/** With its braces spelt out, a glob of the editor is a Git pattern that starts at the top. */
function matcherOf(globs: string[]): (path: string) => boolean {
  const patterns = globs.flatMap(expandBraces).map((glob) => glob.replace(/^(?!\*\*\/)/, '/'));
  const rules = new IgnoreRules(patterns.join('\n'));
  return (path) => rules.test(path).ignored;
}

function expandBraces(glob: string): string[] {
  const [braces, choices] = /\{([^{}]*)\}/.exec(glob) ?? [];
  if (braces === undefined || choices === undefined) return [glob];
  return choices.split(',').flatMap((choice) => expandBraces(glob.replace(braces, () => choice)));
}
