export interface Version {
  readonly name: string;
  readonly isTooOld: boolean;
  /** `-fps_mode` came with 5.1, and replaced `-vsync`. */
  readonly hasFpsMode: boolean;
}

export const OLDEST_RELEASE = '4.0';

function isBefore(match: RegExpExecArray, major: number, minor: number): boolean {
  return (Number(match[1]) - major || Number(match[2] ?? 0) - minor) < 0;
}

/** Reads `ffmpeg -version`. Undefined when some other program printed it. */
export function parseVersion(output: string): Version | undefined {
  const name = /^ffmpeg version (\S+)/im.exec(output)?.[1];
  if (name === undefined) return undefined;
  const release = /^n?(\d{1,2})(?:\.(\d+)|\b)/.exec(name);
  if (release) {
    return { name, isTooOld: isBefore(release, 4, 0), hasFpsMode: !isBefore(release, 5, 1) };
  }
  // A build between releases is named by a date or a commit. Its libraries tell its age.
  const library = /^\s*libavformat\s+(\d+)\.\s*(\d+)/m.exec(output);
  return {
    name,
    isTooOld: library !== null && isBefore(library, 58, 12),
    hasFpsMode: library === null || !isBefore(library, 59, 27),
  };
}
