import { PUZZLE_SPRINT } from '../../../../src/common/games/puzzle';
import { element, setAttributes } from '../../../base/dom';
import { Strip } from '../../../ui/strip';
import type { ViewProps, ViewParts, View } from '../../../ui/view';
import type { Levels } from '../levels';
import { howToPlay } from '../narration';
import type { Intent } from '../rules';
import { levelOf, statusOf, type Level, type State } from '../rules/state';
import type { TileNumbers } from '../tileNumbers';
import { Faces } from './faces';
import { Grid } from './grid';
import type { ImageTools } from './imageTools';
import { positionsOf } from './positions';
import './puzzle.css';
import { Tools } from './tools';

/** The parts of the board that are made anew for each picture. */
interface Cut {
  readonly level: Level;
  readonly picture: HTMLCanvasElement;
  readonly faces: Faces;
  readonly grid: Grid;
}

export class PuzzleView implements View<State> {
  private readonly node = element('div', { class: 'layer puzzle' });
  private readonly strip: Strip;
  private readonly tools: Tools;
  private cut: Cut | undefined;
  /** The cursor's place while the tiles can be moved. */
  private cursor: number | undefined;

  constructor(
    private readonly parts: ViewParts<Intent>,
    private readonly levels: Levels,
    private readonly numbers: TileNumbers,
    private readonly images: ImageTools,
  ) {
    this.tools = new Tools((type) => (type === 'numbers' ? numbers.toggle() : parts.act({ type })));
    parts.board.append(this.node);
    this.strip = new Strip(parts, this.tools.node, images.node);
  }

  draw(state: State, props: ViewProps): boolean {
    const level = levelOf(state);
    const widest = Math.min(innerWidth, innerHeight * level.aspect) * devicePixelRatio;
    const image = this.levels.imageOf(level);
    const picture = image.canvas(Math.max(1, widest));
    const { cut } = this;
    const { faces, grid } =
      cut?.level === level && cut.picture === picture ? cut : this.cutUp(level, picture);
    const status = statusOf(state);
    const covered = props.phase === 'paused' && status !== 'solved';
    const movable = status === 'solving' && !covered;

    const { classList } = this.node;
    setAttributes(this.node, { 'data-status': status });
    classList.toggle('covered', covered);
    classList.toggle('peeking', state.peeking && movable);
    classList.toggle('numbered', this.numbers.shown);
    faces.draw(positionsOf(state, props.pointer));

    // Focusing anything while the page lacks the keyboard would take that from the editor.
    const focused = document.hasFocus();
    if (focused && !movable && grid.node.contains(document.activeElement)) this.parts.board.focus();
    if (status === 'preview') grid.node.remove();
    else if (!grid.node.isConnected) this.node.append(grid.node);
    grid.node.inert = !movable;
    grid.draw(state, props.fingertip);

    const cursor = movable ? state.cursor : undefined;
    const moved = cursor !== this.cursor;
    this.cursor = cursor;
    if (moved && focused) this.focus();

    this.tools.draw(state, movable, this.numbers.shown);
    this.images.draw(state, movable);
    const howTo = (level.sprint && PUZZLE_SPRINT.help?.()) || howToPlay(state.board);
    this.strip.say(howTo, status === 'solving', image.notice);
    return movable && state.grip !== undefined;
  }

  focus(): void {
    if (this.cursor !== undefined) this.cut?.grid.focus(this.cursor);
  }

  private cutUp(level: Level, picture: HTMLCanvasElement): Cut {
    const { size } = level.deal;
    const cut = {
      level,
      picture,
      faces: new Faces(picture, size),
      grid: new Grid(size, this.parts),
    };
    setAttributes(picture, { class: 'layer whole', 'aria-hidden': 'true' });
    this.node.style.setProperty('--size', `${size}`);
    this.node.replaceChildren(cut.faces.node, picture);
    return (this.cut = cut);
  }
}
