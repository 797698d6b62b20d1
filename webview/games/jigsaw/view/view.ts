import gatherSvg from '@vscode/codicons/src/icons/magnet.svg';
import edgesSvg from '@vscode/codicons/src/icons/primitive-square.svg';
import fitSvg from '@vscode/codicons/src/icons/screen-full.svg';
import zoomInSvg from '@vscode/codicons/src/icons/zoom-in.svg';
import zoomOutSvg from '@vscode/codicons/src/icons/zoom-out.svg';
import { t } from '@vscode/l10n';
import { type Area, unionOf } from '../../../base/area';
import { BoardCanvas } from '../../../base/canvas';
import { element, setAttributes } from '../../../base/dom';
import { minus, plus, type Point } from '../../../base/geometry';
import type { PlayableImage } from '../../../images/opening';
import { type Action, toolOf } from '../../../input/actions';
import { Strip } from '../../../ui/strip';
import type { View, ViewParts, ViewProps } from '../../../ui/view';
import { controls, LETTERS } from '../controls';
import { howToPlay } from '../narration';
import type { Intent } from '../rules';
import { boundsOf, type Cut, frameOf, homeOf } from '../rules/cut';
import { carriedOffset } from '../rules/keys';
import { areaOf, groupOf, isSolved, shownGroups, spotOf, type State } from '../rules/state';
import type { Viewport } from '../viewport';
import './jigsaw.css';
import { Lifted } from './lifted';
import { feltOf, Painter, piecesWithin } from './painter';
import { Sprites } from './sprites';
import { listenToZoom } from './zooming';

/** Pieces are cut for so long in one frame, and the rest in the next. */
const CUTTING_MS = 10;
const ZOOM_STEP = 1.4;

export class JigsawView implements View<State> {
  private readonly node = element('div', { class: 'layer jigsaw' });
  private readonly peek = element('div', { class: 'layer peek', hidden: '' });
  private readonly table = new BoardCanvas(this.node);
  private readonly lifted: Lifted;
  private readonly strip: Strip;
  private sprites: Sprites | undefined;
  private state: State | undefined;
  private isSharp = false;
  /** The point by which the bare table is being dragged. */
  private panning: { at: Point; input: Action['input'] } | undefined;
  /** The tools used since the last frame, which brings what they did into view. */
  private readonly used = new Set<keyof typeof LETTERS>();

  constructor(
    private readonly parts: ViewParts<Intent>,
    private readonly viewport: Viewport,
    private readonly images: WeakMap<Cut, PlayableImage>,
  ) {
    this.lifted = new Lifted(viewport);
    this.node.append(this.lifted.canvas, this.peek);
    parts.board.append(this.node);
    this.strip = new Strip(parts, [
      { letter: LETTERS.edges, label: t('Edge pieces only'), svg: edgesSvg },
      { letter: LETTERS.gather, label: t('Gather the loose pieces'), svg: gatherSvg },
      { letter: LETTERS.zoomOut, label: t('Zoom out'), svg: zoomOutSvg },
      { letter: LETTERS.zoomIn, label: t('Zoom in'), svg: zoomInSvg },
      { letter: LETTERS.fit, label: t('Fit to view'), svg: fitSvg },
    ]);
    listenToZoom(parts.board, viewport, {
      onSecondFinger: () => {
        this.panning = undefined;
        parts.act({ type: 'letGo' });
      },
      onChange: () => parts.redraw(),
    });
  }

  hear(action: Action): void {
    const { viewport, state, panning } = this;
    const tool = toolOf(action, LETTERS);
    if (tool === 'zoomIn' || tool === 'zoomOut')
      viewport.zoom(ZOOM_STEP ** (tool === 'zoomIn' ? 1 : -1));
    else if (tool) this.used.add(tool);
    else if (action.type === 'point' && action.input === panning?.input)
      viewport.pan(panning.at, action.at);
    else if (action.type === 'drop') this.panning = undefined;
    else if (action.type === 'grab' && state) {
      const grab = controls(action, state, viewport);
      const isOnTable = grab?.type === 'grab' && grab.piece === undefined;
      this.panning = isOnTable ? { at: grab.at, input: action.input } : undefined;
    }
  }

  draw(state: State, props: ViewProps): boolean {
    const { viewport, table, lifted } = this;
    const isPlaying = props.phase === 'playing';
    if (!isPlaying) this.panning = undefined;
    const before = this.state;
    this.state = state;
    this.aim(before, state, props);
    const sprites = this.sprites?.cut === state.cut ? this.sprites : this.takeImage(state.cut);

    const { grip, carrying, cursor, hint, edgesOnly } = state;
    const held = grip?.piece ?? (carrying ? cursor : undefined);
    const facts = [viewport.area, held, cursor, hint, edgesOnly, props.theme, props.overVideo];
    if (table.isStale(...facts) || state.groups !== before?.groups || !this.isSharp)
      this.paint(state, props, sprites, held);
    const pointer = props.pointer && viewport.onTable(props.pointer);
    if (grip)
      lifted.moveTo(plus(groupOf(state, grip.piece).offset, minus(pointer ?? grip.at, grip.at)));
    else if (carrying) lifted.moveTo(carriedOffset(state));

    setAttributes(this.peek, { hidden: state.peeking && isPlaying ? undefined : '' });
    setAttributes(this.node, { 'data-status': props.phase, 'data-holding': grip && '' });
    this.strip.draw(state, isPlaying, { [LETTERS.edges]: edgesOnly });
    this.strip.say(howToPlay(state), isPlaying);
    return !this.isSharp;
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

  private aim(before: State | undefined, state: State, { extent }: ViewProps): void {
    const { viewport, used } = this;
    const { cut, hint, cursor, carrying, place } = state;
    viewport.follow(state, extent);
    if (used.has('gather') || used.has('fit')) viewport.fit(state);
    const wantsHint = used.has('hint');
    used.clear();
    const lying = (piece: number): Area =>
      areaOf(cut, { ...groupOf(state, piece), pieces: [piece] });
    if (hint !== undefined && (wantsHint || hint !== before?.hint))
      viewport.reveal(unionOf([lying(hint), boundsOf(cut, hint)]));
    else if (cursor === undefined) return;
    else if (cursor !== before?.cursor || carrying !== before.carrying || place !== before.place)
      viewport.reveal(carrying ? boundsOf(cut, place) : lying(cursor));
  }

  private takeImage(cut: Cut): Sprites {
    const image = this.images.get(cut)?.canvas();
    if (!image) throw new Error('The image of this jigsaw has not been loaded.');
    setAttributes(image, { 'aria-hidden': 'true' });
    this.peek.replaceChildren(image);
    return (this.sprites = new Sprites(cut, image));
  }

  private paint(state: State, props: ViewProps, sprites: Sprites, held: number | undefined): void {
    const { viewport, lifted } = this;
    const { area, scale } = viewport;
    const { cut, hint, cursor, grip } = state;
    const moving = held === undefined ? undefined : groupOf(state, held);
    const lying = isSolved(state) ? [] : shownGroups(state).filter((group) => group !== moving);
    const wanted = [...(moving?.pieces ?? []), ...piecesWithin(sprites, lying, area)];
    this.isSharp = sprites.sharpen(wanted, scale * devicePixelRatio, CUTTING_MS);

    const { context } = this.table.begin(viewport.size);
    context.fillStyle = props.overVideo ? 'transparent' : feltOf(props.theme);
    context.fillRect(0, 0, viewport.size.width, viewport.size.height);
    context.scale(scale, scale);
    context.translate(-area.x, -area.y);
    const painter = new Painter(context, sprites, area, 1 / scale, props.theme);
    painter.frame();
    for (const group of lying) painter.group(group, 'lying');
    if (isSolved(state))
      context.drawImage(sprites.image, 0, 0, frameOf(cut).width, frameOf(cut).height);
    if (hint !== undefined) painter.hint(hint, groupOf(state, hint).offset);
    if (cursor !== undefined)
      painter.mark(cursor, groupOf(state, cursor).offset, 'cursor', state.carrying);

    if (!moving || held === undefined) lifted.hide();
    else
      lifted.draw(
        sprites,
        moving,
        grip ? minus(grip.at, moving.offset) : homeOf(cut, held),
        cursor,
        props.theme,
      );
  }
}
