import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findFfmpeg } from '../../../scripts/editor/programs';
import { isRunning } from '../../support/isRunning';

/** What the fake does when asked for each thing, in shell commands. */
export interface Behaviour {
  version?: string;
  listing?: string;
  modes?: string;
  capture?: string;
}

const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
export const prints = (text: string) => `printf '%s\\n' ${quoted(text)}`;
export const failsWith = (text: string) => `${prints(text)} >&2; exit 1`;
export const SEND_FRAME = String.raw`printf 'Content-length: 5\r\n\r\n\377\330x\377\331\r\n--ffmpeg\r\n'`;
/** Deaf to "q", and in a child of the script, as under a wrapper. */
export const HANG = 'sleep 600 & echo $! >> "$0.pids"; wait';
export const STREAM = `${SEND_FRAME}; head -c 1 > /dev/null`;

/** The real ffmpeg, with every argument that Arcade gave it but those that name the device. */
export const realFfmpeg = (formatAndOptions: string, input: string): Behaviour => ({
  version: `exec ${quoted(findFfmpeg())} -version`,
  capture: `
    for argument; do
      shift
      if [ -n "$dropping" ]; then dropping=; continue; fi
      case "$argument" in
        -video_size|-framerate) dropping=yes ;;
        v4l2) set -- "$@" ${formatAndOptions} ;;
        /dev/video0) set -- "$@" ${quoted(input)} ;;
        *) set -- "$@" "$argument" ;;
      esac
    done
    exec ${quoted(findFfmpeg())} "$@"`,
});

/** A program to name as ffmpeg. It keeps a record of its runs beside itself. */
export class FakeFfmpeg {
  readonly folder = mkdtempSync(join(tmpdir(), 'arcade camera $(x) '));
  readonly path = join(this.folder, 'ffmpeg');

  behave({
    version = prints('ffmpeg version 7.1 Copyright'),
    listing = prints('  /dev/video0 [Desk Camera] (none)'),
    modes = 'exit 1',
    capture = STREAM,
  }: Behaviour): void {
    // A new file, since a shell that still runs the old one reads it as it goes.
    rmSync(this.path, { force: true });
    const script = `#!/bin/sh
      echo $$ >> "$0.pids"
      printf '%s\\n' "$@" > "$0.args"
      case "$*" in
        -version) ${version} ;;
        *mpjpeg*) ${capture} ;;
        *-sources*|*-list_devices*) ${listing} ;;
        *) ${modes} ;;
      esac`;
    writeFileSync(this.path, script, { mode: 0o755 });
  }

  /** The lines of one of its records: the `args` of the last run, or all `pids`. */
  recorded(name: string): string[] {
    const file = `${this.path}.${name}`;
    return existsSync(file) ? readFileSync(file, 'utf8').trimEnd().split('\n') : [];
  }

  running(): number[] {
    return this.recorded('pids').map(Number).filter(Boolean).filter(isRunning);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
