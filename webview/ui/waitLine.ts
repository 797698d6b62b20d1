import { t } from '@vscode/l10n';
import { formatClock } from '../../src/common/clock';
import type { RunningWait } from '../../src/common/waits';
import { element, setText } from '../base/dom';
import { plural } from '../../src/common/language';

/** The quiet line under the board. It holds a timer only while a wait runs, and asks for no frame. */
export class WaitLine {
  private readonly name = element('span');
  private readonly time = element('span');
  readonly element = element('p', { class: 'wait-line' }, this.name, this.time);
  private timer: number | undefined;

  /** The one that began last is the likeliest to be waited for; a server may run all day. */
  show(running: readonly RunningWait[]): void {
    const wait = running.at(-1);
    const heardAt = performance.now();
    const others =
      running.length > 1
        ? ` · ${plural(t('one: {0} more | other: {0} more'), running.length - 1)}`
        : '';
    const draw = (): void => {
      const elapsedMs = (wait?.elapsedMs ?? 0) + performance.now() - heardAt;
      const clock = formatClock(elapsedMs / 1000) + (wait?.beganEarlier ? '+' : '');
      setText(this.time, wait ? ` · ${clock}${others}` : '');
      if (wait) this.timer = window.setTimeout(draw, 1000 - (elapsedMs % 1000));
    };
    clearTimeout(this.timer);
    setText(this.name, wait?.name ?? '');
    draw();
  }
}
