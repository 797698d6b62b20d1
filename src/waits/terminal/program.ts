import { QUICK_MS, type Wait, type WaitResult, type Waits } from '../waits';
import { type Code, CodeScanner, type Mode } from './codes';
import { Drawing } from './drawing';
import { Status } from './status';

/** A turn is drawing for so long, so often and with no longer pause. So much stillness ends it. */
const RHYTHMS = {
  /** Agents draw at least 14 times a second. Few people type half as fast for long. */
  interactive: { forMs: 4000, everyMs: 140, pauseMs: 500, stillMs: 1500 },
  /** Test runners count the seconds of a run. */
  watcher: { forMs: QUICK_MS, everyMs: 1100, pauseMs: 1500, stillMs: 2500 },
};
/** The next progress bar of a command with several begins within this time. */
const NEXT_BAR_MS = 600;
/** A turn that may only seem still is given up after this long, with no news. */
export const GIVE_UP_MS = 60_000;

/** What seems to be a turn may be typing, until some of it passes with the player away. */
type Phase = 'running' | 'resting' | 'turn' | 'turnOrTyping' | 'ended';

/**
 * Follows one command by the codes and the timing of its output. It is a wait from its start to its
 * end, unless it turns out to stay open: then each of its turns is.
 */
export class Program {
  readonly startedAt = Date.now();
  private readonly scanner = new CodeScanner();
  private readonly status = new Status();
  private readonly drawing = new Drawing(this.startedAt);
  private readonly modes = new Set<Mode>();
  private phase: Phase = 'running';
  private hasTakenKeys = false;
  private endsWhenStill = false;
  private screens: 'none' | 'one' | 'rerun' = 'none';
  private drawnAt = this.startedAt;
  private barSince: number | undefined;
  private toldAt = -Infinity;
  /** Some agents call a few seconds after they have gone quiet, which has been told by then. */
  private mayRemind = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly wait: Wait,
    private readonly waits: Waits,
    private readonly onEcho: () => void,
  ) {
    waits.begin(wait);
  }

  get isOrWasJustAtWork(): boolean {
    return this.phase !== 'resting' || Date.now() - this.toldAt < QUICK_MS;
  }

  hear(chunk: string): void {
    // The last of its output may come after its end.
    if (this.phase === 'ended') return;
    const { codes, drawn } = this.scanner.scan(chunk);
    // One chunk may hold a whole turn, from the program's start to its bell.
    for (const code of codes) if (code.is === 'mode') this.switchMode(code.mode, code.isOn);
    this.noteScreen(codes);
    const beganAt = drawn === '' ? Date.now() : this.draw(drawn);
    for (const code of codes) this.follow(code, beganAt);
  }

  endTurn(outcome: WaitResult): void {
    if (this.phase === 'resting') this.wait.since = Date.now();
    this.rest();
    this.tell(outcome);
  }

  /** Without an outcome, there is no news. */
  end(outcome?: WaitResult): void {
    const { phase, wait, waits } = this;
    const isIdle = phase === 'resting' || phase === 'turnOrTyping';
    const wasQuit = isIdle && this.hasTakenKeys && !this.isPlayerAway;
    this.rest();
    this.phase = 'ended';
    if (phase === 'resting') wait.since = this.startedAt;
    if (outcome && !wasQuit) waits.end(wait, outcome);
  }

  rest(): void {
    clearTimeout(this.timer);
    [this.phase, this.endsWhenStill, this.barSince] = ['resting', false, undefined];
    if (this.screens === 'rerun') this.screens = 'one';
    this.drawing.restart(Date.now());
    this.waits.drop(this.wait);
  }

  /** Whatever takes typed lines asks the terminal to mark pasted ones. */
  private get isInteractive(): boolean {
    return this.modes.has('bracketedPaste');
  }

  private get isPlayerAway(): boolean {
    return this.waits.audience.isAwayFromWork();
  }

  private switchMode(mode: Mode, isOn: boolean): void {
    const { modes, phase, hasTakenKeys } = this;
    if (isOn === modes.has(mode)) return;
    if (isOn) modes.add(mode);
    else modes.delete(mode);
    this.hasTakenKeys = true;
    if (phase !== 'running' && phase !== 'resting') return;
    const now = Date.now();
    // A shell within the shell, as over ssh, is back at its prompt.
    if (mode === 'bracketedPaste' && isOn && phase === 'running' && hasTakenKeys)
      this.endTurn({ result: 'ended' });
    else if (modes.size > 0) this.rest();
    // It has left its editor or its prompt, and may go on to work as a plain command.
    else this.after(QUICK_MS, () => this.begin('running', now));
  }

  /** A watcher clears the screen that it has drawn for each rerun. Its first run looks like any command. */
  private noteScreen(codes: readonly Code[]): void {
    const isCleared = codes.some(({ is }) => is === 'clear');
    if (this.screens !== 'none') {
      if (isCleared && Date.now() - this.drawnAt > RHYTHMS.watcher.stillMs) this.screens = 'rerun';
    } else if (isCleared || codes.some(({ is }) => is === 'frame')) this.screens = 'one';
  }

  /** Returns when the program began to draw this, as far as can be told. */
  private draw(drawn: string): number {
    const { drawing } = this;
    const now = (this.drawnAt = Date.now());
    this.mayRemind = false;
    if (this.isInteractive && this.phase === 'resting') this.onEcho();
    const isRerun = this.screens === 'rerun' && this.modes.size === 0;
    const { forMs, everyMs, pauseMs, stillMs } = RHYTHMS[isRerun ? 'watcher' : 'interactive'];
    const counts = this.isInteractive || (isRerun && Drawing.isRedraw(drawn));
    const beganAt = counts ? drawing.add(drawn, now, pauseMs) : now;
    if (this.status.state !== undefined) return beganAt;
    if (counts && drawing.isSteady(forMs, everyMs)) {
      if (this.phase === 'running' || this.phase === 'resting')
        this.begin(isRerun ? 'turn' : 'turnOrTyping', drawing.since);
      this.endsWhenStill = true;
    }
    if (!this.endsWhenStill) return beganAt;
    if (this.isPlayerAway) this.phase = 'turn';
    if (drawing.mayBeHeldBack) this.after(GIVE_UP_MS, () => this.rest());
    else if (this.phase === 'turn') this.after(stillMs, () => this.endTurn({ result: 'quiet' }));
    else this.after(stillMs, () => this.rest());
    return beganAt;
  }

  private follow(code: Code, at: number): void {
    if (code.is === 'status') {
      if (code.app) this.wait.name = this.wait.program = code.app;
      if (this.status.hear(code.state, code.part)) this.followStatus(at);
    }
    // A program that tells its status needs no guessing.
    if (this.status.state !== undefined) return;
    if (code.is === 'progress') this.followProgress(code.state, at);
    else if (code.is === 'call') this.followCall({ result: 'called', message: code.message });
  }

  private followStatus(at: number): void {
    const { state } = this.status;
    // It also goes idle when the player interrupts it.
    const isDone = state === 'done' || (this.phase === 'turn' && this.isPlayerAway);
    if (state === 'working') this.begin('turn', at);
    else if (state === 'blocked') this.endTurn({ result: 'asks' });
    else if (state === 'error') this.endTurn({ result: 'failed' });
    else if (isDone) this.endTurn({ result: 'done' });
    else this.rest();
  }

  private followProgress(state: 'busy' | 'done' | 'failed', at: number): void {
    const { barSince } = this;
    if (state === 'busy') {
      if (!this.endsWhenStill) clearTimeout(this.timer);
      if (this.phase !== 'running' && this.phase !== 'turn') this.begin('turn', at);
      this.barSince ??= at;
    } else if (barSince !== undefined) this.endBar(state, Date.now() - barSince);
  }

  private endBar(result: 'done' | 'failed', lastedMs: number): void {
    this.barSince = undefined;
    if (this.isInteractive) this.endTurn({ result });
    // A plain command may show a bar for one short step of its work.
    else if (lastedMs >= QUICK_MS) this.after(NEXT_BAR_MS, () => this.endTurn({ result }));
    else if (this.phase === 'turn') this.after(NEXT_BAR_MS, () => this.rest());
  }

  /** A bell also answers a wrong key. */
  private followCall(outcome: WaitResult): void {
    const { phase, isPlayerAway } = this;
    if (phase !== 'turn' && (this.mayRemind || Date.now() - this.toldAt < QUICK_MS)) return;
    if (phase !== 'running') {
      if (phase === 'turn' || isPlayerAway) this.endTurn(outcome);
    } else if (isPlayerAway || Date.now() - this.startedAt >= QUICK_MS) this.tell(outcome);
  }

  private tell(outcome: WaitResult): void {
    [this.toldAt, this.mayRemind] = [Date.now(), outcome.result !== 'called'];
    this.waits.tell(this.wait, outcome);
  }

  private begin(phase: Phase, since: number): void {
    clearTimeout(this.timer);
    [this.phase, this.wait.since] = [phase, since];
    this.waits.begin(this.wait);
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}
