function hasInOrder(text: string, wanted: string): boolean {
  let from = 0;
  for (const letter of wanted) {
    from = text.indexOf(letter, from) + 1;
    if (from === 0) return false;
  }
  return true;
}

/** macOS stores an accent apart from its letter, and Windows users type backslashes. */
function plain(text: string): string {
  return text.normalize().toLowerCase().replaceAll('\\', '/');
}

/** Finds files by what is typed, so that a picker need not be handed thousands of them. */
export class PathSearch<File> {
  private readonly entries: { file: File; name: string; path: string; order: string }[];

  constructor(files: readonly File[], pathOf: (file: File) => string) {
    this.entries = files
      .map((file) => {
        const path = plain(pathOf(file));
        const slash = path.lastIndexOf('/');
        const name = path.slice(slash + 1);
        return { file, name, path, order: `${path.slice(0, Math.max(0, slash))}\0${name}` };
      })
      .sort((a, b) => (a.order < b.order ? -1 : 1));
  }

  /**
   * The best matches first, and among equals by folder and name. `accept` is asked only until
   * there are enough.
   */
  find(typed: string, count: number, accept: (file: File) => boolean): File[] {
    const wanted = plain(typed.trim());
    const tiers: ((entry: { name: string; path: string }) => boolean)[] = [
      ({ name }) => name.startsWith(wanted),
      ({ name }) => name.includes(wanted),
      ({ path }) => path.includes(wanted),
      ({ path }) => hasInOrder(path, wanted.replaceAll(' ', '')),
    ];
    const found = new Set<File>();
    for (const matches of tiers) {
      for (const entry of this.entries) {
        if (found.size === count) return [...found];
        if (matches(entry) && accept(entry.file)) found.add(entry.file);
      }
    }
    return [...found];
  }
}
