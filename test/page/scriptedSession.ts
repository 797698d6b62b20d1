// Takes the place of webview/hand/session.ts in a page: no camera and no model, but the readings
// that the test has set, thirty times a second on the page's clock.
import type { HandListener, HandReading } from '../../webview/hand/session';

declare global {
  var scriptedHand: Pick<HandReading, 'tip' | 'pinch' | 'fist'> | undefined;
}

export class HandSession {
  private timer: number | undefined;

  constructor(
    _link: unknown,
    private readonly listener: HandListener,
  ) {}

  configure() {}

  prepare() {}

  start() {
    this.timer ??= setInterval(() => this.read(), 33);
    this.listener.onStatus({ state: 'live', source: 'panel', device: 'Script', devices: [] });
  }

  stop() {
    this.timer = void clearInterval(this.timer);
    this.listener.onStatus({ state: 'off' });
  }

  pointerAt = () => globalThis.scriptedHand?.tip;

  private read() {
    const [script, now] = [globalThis.scriptedHand, performance.now()];
    const hand = script && {
      isConfirmed: true,
      ...script,
      ...{ palm: script.tip, aim: script.tip, landmarks: Array(21).fill(script.tip) },
      ...{ capturedAt: now, stirredAt: now, heldUntil: now, away: false },
    };
    this.listener.onSight({ hand }, hand ? 'good' : 'noHand');
  }
}
