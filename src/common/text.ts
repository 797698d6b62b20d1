/** A notification would show `[text](command:…)` in a file's name as a link. */
export function plainNotice(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}

/** A quick pick would show `$(name)` in a file's name as an icon. */
export function plainLabel(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** A path as it was typed into a setting. Windows puts quotes around one that is copied. */
export function typedPath(setting: string): string {
  return setting.trim().replace(/^"(.*)"$/, '$1');
}

export function isWholePath(path: string): boolean {
  return /^([a-z]:)?[\\/]/i.test(path);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function joinSentences(...sentences: (string | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

/** JSON that cannot close the script element that holds it. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
