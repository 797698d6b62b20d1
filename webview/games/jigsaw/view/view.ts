import lidSvg from '@vscode/codicons/src/icons/eye.svg';
import gatherSvg from '@vscode/codicons/src/icons/magnet.svg';
import edgesSvg from '@vscode/codicons/src/icons/primitive-square.svg';
import fitSvg from '@vscode/codicons/src/icons/screen-full.svg';
import zoomInSvg from '@vscode/codicons/src/icons/zoom-in.svg';
import zoomOutSvg from '@vscode/codicons/src/icons/zoom-out.svg';
import { t } from '@vscode/l10n';
import { areaAround, unionOf } from '../../../base/area';
import { element, placeOver, setAttributes, setHidden } from '../../../base/dom';
import type { Point } from '../../../base/geometry';
import type { PlayableImage } from '../../../images/opening';
import { type Action, toolOf } from '../../../input/actions';
import { Strip } from '../../../ui/strip';
import type { View, ViewParts, ViewProps } from '../../../ui/view';
import { controls, LETTERS } from '../controls';
import { howToPlay } from '../narration';
import type { Intent } from '../rules';
import { boundsOf, type Cut, homeOf } from '../rules/cut';
import { isSolved, pieceArea, spotOf, type State } from '../rules/state';
import type { Viewport } from '../viewport';
import { EdgePan } from './edgePan';
import { listenToGestures } from './gestures';
import './jigsaw.css';
import { LidView } from './lid';
import { feltOf } from './painter';
import { Pieces } from './pieces';

const ZOOM_STEP = 1.4;

export class JigsawView implements View<State> {
  private readonly node = element('div', { class: 'layer jigsaw' });
  private readonly band = element('div', { class: 'band', hidden: '' });
  private readonly pieces: Pieces;
  private readonly lid: LidView;
  private readonly edgePan: EdgePan;
  private readonly strip: Strip;
  private state: State | undefined;
  /** A pointer that has hold of the lid, or of the bare table. */
  private dragging: { input: Action['input']; to: (point: Point) => void } | undefined;
  /** The tools used since the last frame, which brings what they did into view. */
  private readonly used = new Set<keyof typeof LETTERS>();

  constructor(
    private readonly parts: ViewParts<Intent>,
    private readonly viewport: Viewport,
    images: WeakMap<Cut, PlayableImage>,
  ) {
    this.pieces = new Pieces(viewport, images, () => parts.redraw());
    this.lid = new LidView(viewport);
    this.edgePan = new EdgePan(viewport);
    // A piece that is held over the lid can be compared with it.
    this.node.append(this.pieces.table.node, this.band, this.lid.node, this.pieces.lifted.canvas);
    parts.board.append(this.node);
    this.strip = new Strip(parts, [
      { letter: LETTERS.lid, label: t('Show the lid'), svg: lidSvg },
      { letter: LETTERS.edges, label: t('Edge pieces only'), svg: edgesSvg },
      { letter: LETTERS.gather, label: t('Gather the loose pieces'), svg: gatherSvg },
      { letter: LETTERS.zoomOut, label: t('Zoom out'), svg: zoomOutSvg },
      { letter: LETTERS.zoomIn, label: t('Zoom in'), svg: zoomInSvg },
      { letter: LETTERS.fit, label: t('Fit to view'), svg: fitSvg },
    ]);
    listenToGestures(parts.board, viewport, {
      onSecondFinger: () => {
        this.dragging = undefined;
        parts.act({ type: 'letGo' });
      },
      onChange: () => parts.redraw(),
    });
  }

  hear(action: Action): void {
    const { viewport, state, dragging, lid } = this;
    const tool = toolOf(action, LETTERS);
    if (tool === 'zoomIn' || tool === 'zoomOut')
      viewport.zoom(ZOOM_STEP ** (tool === 'zoomIn' ? 1 : -1));
    else if (tool === 'lid') lid.toggle();
    else if (tool === 'lidCorner') lid.toNextCorner();
    else if (tool === 'lidSize') lid.toNextSize();
    else if (tool) this.used.add(tool);
    else if (action.type === 'point' && action.input === dragging?.input) dragging.to(action.at);
    else if (action.type === 'drop') this.dragging = undefined;
    else if (action.type === 'grab' && state) {
      const held = viewport.toTable(action.at);
      const pan = (point: Point): void => viewport.pan(held, point);
      const to = viewport.isOnLid(state, action.at) ? lid.grab(state.cut, action.at) : pan;
      const isGames = controls(action, state, viewport)?.type === 'grab';
      this.dragging = isGames ? undefined : { input: action.input, to };
    }
  }

  draw(state: State, props: ViewProps): boolean {
    const { viewport, pieces, node } = this;
    const { grip, band, edgesOnly } = state;
    const isPlaying = props.phase === 'playing';
    if (!isPlaying) this.dragging = undefined;
    const before = this.state;
    this.state = state;
    this.aim(before?.cut === state.cut ? before : state, state, props);
    const isPanning = this.edgePan.follow((grip ?? band) && props.pointer, performance.now());
    const pointer = props.pointer && viewport.onTable(props.pointer);

    const { image, isSharp } = pieces.draw(state, props.theme, pointer);
    this.lid.draw(state, image, this.dragging !== undefined);
    this.drawBand(band, pointer);
    node.style.background = props.overVideo ? '' : feltOf(props.theme);
    setAttributes(node, {
      'data-status': props.phase,
      'data-holding': grip && '',
      'data-cutting': isSharp ? undefined : '',
    });
    const switches = { [LETTERS.edges]: edgesOnly, [LETTERS.lid]: !viewport.lid.isHidden };
    this.strip.draw(state, isPlaying, switches);
    this.strip.say(howToPlay(state), isPlaying);
    return isPanning || !isSharp;
  }

  hintPoints(state: State): string | undefined {
    if (state.hint === undefined) return undefined;
    const { left, top } = this.parts.board.getBoundingClientRect();
    const inPage = (point: Point): string => {
      const { x, y } = this.viewport.toBoard(point);
      return `${Math.round(left + x)},${Math.round(top + y)}`;
    };
    return `${inPage(spotOf(state, state.hint))} ${inPage(homeOf(state.cut, state.hint))}`;
  }

  private aim(before: State, state: State, { extent }: ViewProps): void {
    const { viewport, used } = this;
    const { cut, hint, cursor, carrying, place } = state;
    // The board shrinks for the end card, and for no other.
    const { node } = this;
    const size = isSolved(state) ? { width: node.clientWidth, height: node.clientHeight } : extent;
    viewport.follow(state, size);
    if (used.has('gather') || used.has('fit')) viewport.fit(state);
    const wantsHint = used.has('hint');
    used.clear();
    if (hint !== undefined && (wantsHint || hint !== before.hint))
      viewport.reveal(unionOf([pieceArea(state, hint), boundsOf(cut, hint)]));
    else if (cursor === undefined) return;
    else if (cursor !== before.cursor || carrying !== before.carrying || place !== before.place)
      viewport.reveal(carrying ? boundsOf(cut, place) : pieceArea(state, cursor));
  }

  private drawBand(from: Point | undefined, to: Point | undefined): void {
    setHidden(this.band, !from || !to);
    if (!from || !to) return;
    const corners = [from, to].map((point) => this.viewport.toBoard(point));
    placeOver(this.band, areaAround(corners, 0));
  }
}
