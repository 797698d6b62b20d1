import type { HostLink } from '../../../src/common/messages';

/** Whether tiles are numbered. It is a setting, but switches at once: saving one takes a while. */
export class TileNumbers {
  shown = false;

  constructor(private readonly link: HostLink) {
    link.on('preferences', ({ settings }) => (this.shown = settings['puzzle.showNumbers']));
  }

  toggle(): void {
    this.shown = !this.shown;
    const change = { name: 'puzzle.showNumbers', value: this.shown } as const;
    this.link.send({ type: 'changeSetting', change });
  }
}
