import path from 'node:path';

/** By its full path, since Windows looks for a bare name in the current folder first. */
export function windowsProgram(name: string): string {
  return path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', `${name}.exe`);
}
