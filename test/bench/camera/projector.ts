import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Frame } from 'playwright-core';
import { findFfmpeg } from '../../../scripts/editor/programs';
import { BENCH_SCRATCH, type Film } from './films';
import { FRAME_MS } from './format';
import { installLens } from './lens';

/** Time for a page to be handed a film before its first frame is due. */
const CUE_MS = 500;

/** Shows one film on one timetable to whatever opens the camera: a page, or ffmpeg. */
export class Projector {
  private film!: Film;
  private startAt = 0;
  private viewer: Frame | undefined;
  private readonly server = createServer({ noDelay: true }, (socket) => void this.stream(socket));

  async plugInto(context: BrowserContext): Promise<void> {
    await context.exposeBinding('lensOpened', ({ frame }) => {
      this.viewer = frame;
      return this.hand(frame);
    });
    await context.addInitScript(installLens);
  }

  /** The path of a program that is the real ffmpeg, with the film in place of the device. */
  async wrapFfmpeg(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1').unref(), 'listening');
    const film = `tcp://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    const path = join(BENCH_SCRATCH, 'ffmpeg');
    const script = `#!/bin/sh
case " $* " in *" pipe:1 "*)
  while [ "$1" != -i ]; do shift; done
  shift 2
  set -- -loglevel error -probesize 32 -analyzeduration 0 -threads 1 -f mpjpeg -i ${film} "$@"
esac
exec '${findFfmpeg()}' "$@"
`;
    writeFileSync(path, script, { mode: 0o755 });
    return path;
  }

  /** Runs a film from its beginning, in a loop, and returns the time of its first frame. */
  async show(film: Film): Promise<number> {
    this.film = film;
    this.startAt = Date.now() + CUE_MS;
    if (this.viewer?.isDetached() === false && !this.viewer.page().isClosed()) {
      await this.hand(this.viewer);
    }
    return this.startAt;
  }

  /** A file input is the one way into a page that neither copies the film nor needs its CSP's leave. */
  private async hand(frame: Frame): Promise<void> {
    const input = await frame.evaluateHandle(() =>
      Object.assign(document.createElement('input'), { type: 'file' }),
    );
    await input.setInputFiles(this.film.file);
    await input.evaluate(({ files }, showing) => showFilm(files![0]!, showing), {
      lengths: this.film.frames.map(({ length }) => length),
      frameMs: FRAME_MS,
      everyNth: this.film.everyNth ?? 1,
      startAt: this.startAt,
    });
  }

  private async stream(socket: Socket): Promise<void> {
    socket.on('error', () => socket.destroy()).resume();
    for (let sentAt = 0; socket.writable;) {
      const { film, startAt } = this;
      const due = Math.max(0, Math.ceil((Math.max(Date.now(), sentAt + 1) - startAt) / FRAME_MS));
      sentAt = startAt + due * FRAME_MS;
      await sleep(sentAt - Date.now());
      const jpeg = film.frames[due % film.frames.length]!;
      const head = `--film\r\nContent-type: image/jpeg\r\nContent-length: ${jpeg.length}\r\n\r\n`;
      socket.write(Buffer.concat([Buffer.from(head), jpeg, Buffer.from('\r\n')]));
    }
  }
}
