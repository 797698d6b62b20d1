import peekSvg from '@vscode/codicons/src/icons/eye.svg';
import numbersSvg from '@vscode/codicons/src/icons/symbol-numeric.svg';
import { t } from '@vscode/l10n';
import { PUZZLE_SPRINT } from '../../../../src/common/games/puzzle';
import { element, setAttributes } from '../../../base/dom';
import { type Action, toolOf } from '../../../input/actions';
import { Strip } from '../../../ui/strip';
import type { ViewProps, ViewParts, View } from '../../../ui/view';
import { LETTERS } from '../controls';
import type { Levels } from '../levels';
import { howToPlay } from '../narration';
import type { Intent } from '../rules';
import { levelOf, statusOf, type Level, type State } from '../rules/state';
import { Faces } from './faces';
import { Grid } from './grid';
import { ImageTools } from './imageTools';
import { positionsOf } from './positions';
import './puzzle.css';

interface Cut {
  readonly level: Level;
  readonly image: HTMLCanvasElement;
  readonly faces: Faces;
  readonly grid: Grid;
}

export class PuzzleView implements View<State> {
  private readonly node = element('div', { class: 'layer puzzle' });
  private readonly strip: Strip;
  private readonly images: ImageTools;
  private cut: Cut | undefined;
  private cursor: number | undefined;

  constructor(
    private readonly parts: ViewParts<Intent>,
    private readonly levels: Levels,
  ) {
    this.images = new ImageTools(parts, levels);
    parts.board.append(this.node);
    const numbers = { letter: LETTERS.numbers, label: t('Tile numbers'), svg: numbersSvg };
    const peek = { letter: LETTERS.peek, label: t('Peek at the image'), svg: peekSvg };
    this.strip = new Strip(parts, [peek, numbers], ...this.images.buttons);
  }

  hear(action: Action): void {
    if (toolOf(action, LETTERS) === 'numbers')
      this.parts.choose({ type: 'toggle', setting: 'puzzle.showNumbers' });
  }

  draw(state: State, props: ViewProps): boolean {
    const level = levelOf(state);
    const widest = Math.min(innerWidth, innerHeight * level.aspect) * devicePixelRatio;
    const image = this.levels.imageOf(level).canvas(Math.max(1, widest));
    const { cut } = this;
    const { faces, grid } =
      cut?.level === level && cut.image === image ? cut : this.cutUp(level, image);
    const status = statusOf(state);
    const covered = props.phase === 'paused' && status !== 'solved';
    const movable = status === 'solving' && !covered;

    const { classList } = this.node;
    setAttributes(this.node, { 'data-status': status });
    classList.toggle('covered', covered);
    classList.toggle('peeking', state.peeking && movable);
    classList.toggle('numbered', props.settings['puzzle.showNumbers']);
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

    this.strip.draw(state, movable, {
      [LETTERS.peek]: movable && state.peeking,
      [LETTERS.numbers]: props.settings['puzzle.showNumbers'],
    });
    this.images.draw(state, props.phase === 'playing', movable);
    const howTo = (level.sprint && PUZZLE_SPRINT.help?.()) || howToPlay(state.board);
    this.strip.say(howTo, status === 'solving');
    return movable && state.grip !== undefined;
  }

  focus(): void {
    if (this.cursor !== undefined) this.cut?.grid.focus(this.cursor);
  }

  private cutUp(level: Level, image: HTMLCanvasElement): Cut {
    const { size } = level.deal;
    const cut = {
      level,
      image,
      faces: new Faces(image, size),
      grid: new Grid(size, this.parts),
    };
    setAttributes(image, { class: 'layer whole', 'aria-hidden': 'true' });
    this.node.style.setProperty('--size', `${size}`);
    this.node.replaceChildren(cut.faces.node, image);
    return (this.cut = cut);
  }
}
