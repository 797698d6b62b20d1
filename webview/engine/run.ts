import type { Deal } from '../../src/common/deal';
import type { Input } from '../../src/common/results';
import type { RunFacts } from '../../src/common/savedRun';
import { distance } from '../base/geometry';
import { isDeliberate, quantized, type Action } from '../input/actions';
import { TICK_MS } from './clock';
import { earnedIn, type Game, type Interlude, type Progress } from './game';
import { type Log, LoggedState } from './log';
import type { PauseReason, Phase } from './phase';
import { Steering } from './steering';

const COUNTDOWN_BEAT_MS = 600;
export const HAND_WAIT_MS = 1000;
const CHOOSING_PACE = 0.2;
/** A longer gap is a stall, which the game does not catch up on. */
const LONGEST_FRAME_MS = { realTime: 100, turnBased: 1000 };

export function randomName(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}

/** A run at one moment, to be read and not changed. */
export type RunView = Readonly<
  Pick<Run, 'id' | 'deal' | 'state' | 'phase' | 'reason' | 'phaseMs' | 'count' | 'interlude'> &
    Pick<Run, 'ended' | 'underWay' | 'isSteerable'> &
    Pick<Steering, 'input' | 'byHand' | 'handInView'> &
    Record<'isLogWhole' | 'hasWork', boolean>
>;

/** One play of a deal, through its phases. It knows no DOM and no clock. */
export class Run {
  readonly id: string;
  readonly deal: Deal;
  readonly steering: Steering;
  phase: Phase;
  reason: PauseReason = 'away';
  /** The time spent in this phase. On the ready screen, only that with a hand in view. */
  phaseMs = 0;
  /** The hand points at a button, so the ready screen gives it more time. */
  private choosing = false;
  private intents = 0;
  private readonly opened: {
    readonly name: string;
    readonly moves: number;
    readonly sittings: RunFacts['sittings'];
  };
  private readonly logged: LoggedState;
  /** Keys pressed during the countdown act when play goes on, once for each direction. */
  private waiting: Extract<Action, { direction: unknown }>[] = [];

  constructor(
    private readonly game: Game,
    from: Pick<RunFacts, 'id' | 'deal'> & Partial<RunFacts> & { state: unknown; log?: Log },
  ) {
    const { phase = 'ready', sittings = [] } = from;
    ({ id: this.id, deal: this.deal } = from);
    this.logged = new LoggedState(game.rules, from.state, from.log);
    // A run that was saved with no count has all its moves under the input that it had.
    const uncounted = game.progress && from.input && { [from.input]: from.work };
    this.steering = new Steering(game, from.input, from.movesBy ?? uncounted);
    this.phase = phase === 'ready' && game.pace === 'realTime' ? 'ready' : 'playing';
    if (phase === 'over' || game.rules.outcome(from.state)) this.phase = 'over';
    else if (phase !== 'ready') this.pause('away');
    this.opened = { name: randomName(), moves: this.moves, sittings };
  }

  /** To resume a run and let its clock go on is no move. */
  get sittings(): RunFacts['sittings'] {
    const { name, moves, sittings } = this.opened;
    return this.moves > moves ? [...sittings, [name, this.moves - moves]] : sittings;
  }

  get progress(): Progress {
    const { game, state, phase } = this;
    return game.progress?.(state) ?? { work: Number(phase !== 'ready') + game.rules.score(state) };
  }

  get activity(): Exclude<Phase, 'countdown' | 'rejoining'> | 'resuming' {
    return this.phase === 'countdown' || this.phase === 'rejoining' ? 'resuming' : this.phase;
  }

  get state(): unknown {
    return this.logged.state;
  }

  get log(): Log {
    return this.logged.log;
  }

  get interlude(): Interlude | undefined {
    return this.phase === 'playing' ? this.game.interlude?.(this.state) : undefined;
  }

  get ended(): boolean {
    return this.phase === 'over' || this.interlude?.phase === 'over';
  }

  get count(): number {
    return this.phase === 'countdown' ? 3 - Math.floor(this.phaseMs / COUNTDOWN_BEAT_MS) : 0;
  }

  get underWay(): boolean {
    return this.phase !== 'ready' && this.phase !== 'over';
  }

  /** A steering key would steer, or take the run over from a pointer that it waits for. */
  get isSteerable(): boolean {
    if (this.phase !== 'paused') return !this.ended;
    return this.reason === 'camera' || this.steering.missesHand;
  }

  /** It has points already, or is a try of the challenge, so the ledger may know of it. */
  private get isEntered(): boolean {
    const isTry = this.deal.marks !== undefined && this.progress.work > 0;
    return isTry || (earnedIn(this.game, this.state)?.score ?? 0) > 0;
  }

  private get moves(): number {
    return (
      this.intents + (earnedIn(this.game, this.state)?.score ?? 0) + Number(this.phase === 'over')
    );
  }

  view(): RunView {
    const { id, deal, state, phase, reason, phaseMs, count, interlude, ended, isSteerable } = this;
    const { input, byHand, handInView } = this.steering;
    const facts = { id, deal, state, phase, reason, phaseMs, count, interlude, ended, isSteerable };
    return {
      ...facts,
      underWay: this.underWay,
      input,
      byHand,
      handInView,
      isLogWhole: !this.log.skipped,
      hasWork: this.progress.work > 0,
    };
  }

  /** True if the game took the action. */
  hear(measured: Action): boolean {
    const { steering } = this;
    const action = quantized(measured);
    if (action.type === 'palm') this.seeHand(action.away);
    if (!steering.follows(action, this.phase === 'playing')) return false;
    if (this.underWay && this.phase !== 'playing') {
      this.hearInPause(action);
      return false;
    }
    const opens = isDeliberate(action) && action.input !== 'hand';
    if (this.phase === 'over' || (this.phase === 'ready' && !opens)) return false;
    const intent = this.game.controls(action, this.state);
    if (intent === undefined) return false;
    this.start();
    const first = this.game.pace === 'realTime' && !steering.by && action.type !== 'release';
    if (first || isDeliberate(action)) steering.giveTo(action.input);
    const [work, isEntered] = [this.progress.work, this.isEntered];
    this.act(intent);
    const isMove = this.game.progress && action.type !== 'letter' && this.progress.work !== work;
    if (isMove) steering.countMove(action.input, isEntered);
    return true;
  }

  act(intent: unknown): void {
    if (this.phase !== 'playing') return;
    this.intents += 1;
    this.logged.apply(intent);
    this.checkOutcome();
  }

  quit(): void {
    if (this.underWay) this.enter('over');
  }

  pointAtButton(isAtOne: boolean): void {
    this.choosing = isAtOne;
  }

  advance(ticks: number): void {
    const most = LONGEST_FRAME_MS[this.game.pace] / TICK_MS;
    for (let left = Math.min(ticks, most); left > 0; left--) this.tick();
  }

  /** Without an input, the first to steer decides what the run is scored by. */
  start(input?: Input): void {
    if (this.phase !== 'ready') return;
    if (input) this.steering.giveTo(input);
    this.enter('playing');
  }

  /** Space or Enter begins a key run, unless a hand is ready or only a pointer can put the game down. */
  startByKey(): void {
    this.start(this.steering.handInView || this.game.rejoinAt ? undefined : 'keys');
  }

  countIn(): void {
    if (this.phase === 'ready') this.enter('countdown');
  }

  pause(reason: PauseReason): void {
    if (!this.underWay) return;
    // These two say less than any reason already shown.
    if (this.phase === 'paused' && (reason === 'focus' || reason === 'away')) return;
    this.reason = reason;
    this.waiting = [];
    if (this.phase !== 'paused') this.logged.apply(null);
    this.enter('paused');
  }

  resume(): void {
    const { game, steering } = this;
    if (this.phase !== 'paused') return;
    if (game.pace === 'turnBased') {
      if (steering.missesHand) steering.by = undefined;
      this.enter('playing');
    } else if (steering.missesHand) this.reason = 'hand';
    else
      this.enter(game.rejoinAt && (steering.by ?? 'keys') !== 'keys' ? 'rejoining' : 'countdown');
  }

  /** A paused hand run then goes on as soon as a hand is raised. */
  awaitHand(): void {
    if (this.phase === 'paused' && this.steering.byHand) this.reason = 'hand';
  }

  takeOver(input: Input): void {
    if (!this.underWay || this.phase === 'playing') return;
    this.steering.giveTo(input);
    this.enter('paused');
    this.resume();
  }

  /** The mouse has left the panel, and may come back anywhere. */
  loseMouse(): void {
    const isLed = this.phase === 'playing' && this.steering.by === 'mouse';
    if (isLed && this.game.rejoinAt) this.enter('rejoining');
  }

  private tick(): void {
    const { steering } = this;
    steering.handGoneMs += TICK_MS;
    this.phaseMs += this.phase === 'ready' && this.choosing ? TICK_MS * CHOOSING_PACE : TICK_MS;
    if (this.phase === 'ready') {
      if (!steering.handInView) this.phaseMs = 0;
      else if (this.phaseMs >= HAND_WAIT_MS) this.start('hand');
    } else if (this.phase === 'paused' || this.ended) {
      return;
    } else if (steering.hasLostHand) {
      this.pause('hand');
    } else if (this.phase === 'playing') {
      this.logged.tick();
      this.checkOutcome();
    } else if (this.phase === 'countdown' && this.count <= 0) {
      this.enter('playing');
      for (const action of this.waiting.splice(0)) this.hear(action);
    }
  }

  private seeHand(away: boolean): void {
    // A hand may lead the snake off the board, but it starts nothing from there.
    if (away && this.phase === 'ready') return;
    this.steering.handGoneMs = 0;
    if (this.reason === 'hand') this.resume();
  }

  private hearInPause(action: Action): void {
    if (isDeliberate(action) && action.input !== 'hand' && action.input !== this.steering.by) {
      const steers = this.game.controls(action, this.state) !== undefined;
      if (this.phase !== 'countdown' && this.isSteerable && steers) this.takeOver(action.input);
    }
    if (this.phase === 'countdown') {
      if (action.type === 'press' || action.type === 'swipe') {
        const others = this.waiting.filter(({ direction }) => direction !== action.direction);
        this.waiting = [...others, action];
      } else if (action.type === 'release') this.waiting.push(action);
      // A hand has no other way to stay on the pause screen.
      else if (action.type === 'grab' && action.input === 'hand') this.pause('player');
    } else if (this.phase === 'rejoining' && (action.type === 'point' || action.type === 'grab')) {
      const head = this.game.rejoinAt?.(this.state);
      if (head && distance(action.at, head) <= head.radius) this.enter('playing');
    }
  }

  private checkOutcome(): void {
    if (this.game.rules.outcome(this.state)) this.enter('over');
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.phaseMs = 0;
  }
}
