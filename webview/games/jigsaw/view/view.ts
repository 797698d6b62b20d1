import { type Area, unionOf } from '../../../base/area';
import { BoardCanvas } from '../../../base/canvas';
import { element, setAttributes } from '../../../base/dom';
import { minus, plus, type Point } from '../../../base/geometry';
import type { PlayableImage } from '../../../images/opening';
import { Strip } from '../../../ui/strip';
import type { View, ViewParts, ViewProps } from '../../../ui/view';
import type { Controls, Tool } from '../controls';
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
import { Tools } from './tools';
import { listenToZoom } from './zooming';
import { croppedTo } from '../../../images/fitting';

/** Pieces are cut for so long in one frame, and the rest in the next. */
const CUTTING_MS = 10;

export class JigsawView implements View<State> {
  private readonly node = element('div', { class: 'layer jigsaw' });
  private readonly peek = element('div', { class: 'layer peek', hidden: '' });
  private readonly table = new BoardCanvas(this.node);
  private readonly lifted: Lifted;
  private readonly tools = new Tools((tool) => this.use(tool));
  private readonly strip: Strip;
  private sprites: Sprites | undefined;
  private state: State | undefined;
  private isSharp = false;

  constructor(
    private readonly parts: ViewParts<Intent>,
    private readonly viewport: Viewport,
    private readonly controls: Controls,
    private readonly images: WeakMap<Cut, PlayableImage>,
    imageButton: HTMLElement,
  ) {
    this.lifted = new Lifted(viewport);
    this.node.append(this.lifted.canvas, this.peek);
    parts.board.append(this.node);
    this.strip = new Strip(parts, this.tools.node, imageButton);
    listenToZoom(parts.board, viewport, {
      onSecondFinger: () => {
        controls.stopPanning();
        parts.act({ type: 'letGo' });
      },
      onChange: () => parts.redraw(),
    });
  }

  draw(state: State, props: ViewProps): boolean {
    const { viewport, table, lifted } = this;
    const isPlaying = props.phase === 'playing';
    if (!isPlaying) this.controls.stopPanning();
    const before = this.state;
    this.state = state;
    this.aim(before, state, props);
    const sprites = this.sprites?.cut === state.cut ? this.sprites : this.takeImage(state.cut);

    const { grip, carrying, cursor, hint, edgesOnly } = state;
    const held = grip?.piece ?? (carrying ? cursor : undefined);
    const facts = [viewport.area, held, cursor, hint, edgesOnly, props.theme, props.overVideo];
    if (table.isStale(...facts) || state.groups !== before?.groups || !this.isSharp)
      this.paint(state, props, sprites, held);
    const pointer = props.pointer && this.controls.onTable(props.pointer);
    if (grip)
      lifted.moveTo(plus(groupOf(state, grip.piece).offset, minus(pointer ?? grip.at, grip.at)));
    else if (carrying) lifted.moveTo(carriedOffset(state));

    setAttributes(this.peek, { hidden: state.peeking && isPlaying ? undefined : '' });
    setAttributes(this.node, { 'data-status': props.phase, 'data-holding': grip && '' });
    this.tools.draw(state, isPlaying);
    this.strip.say(howToPlay(state), isPlaying, this.images.get(state.cut)?.notice);
    return !this.isSharp;
  }

  /** For the page contract: where the hinted piece lies and where it goes, in the page's pixels. */
  hintPoints(state: State): string | undefined {
    if (state.hint === undefined) return undefined;
    const { left, top } = this.parts.board.getBoundingClientRect();
    const inPage = (point: Point): string => {
      const { x, y } = this.viewport.toBoard(point);
      return `${Math.round(left + x)},${Math.round(top + y)}`;
    };
    return `${inPage(spotOf(state, state.hint))} ${inPage(homeOf(state.cut, state.hint))}`;
  }

  private use(tool: Tool): void {
    const intent = this.state && this.controls.use(tool, this.state);
    if (intent) this.parts.act(intent);
  }

  /** Brings into view what the player has just asked for. */
  private aim(before: State | undefined, state: State, { extent }: ViewProps): void {
    const { viewport, controls } = this;
    const { cut, hint, cursor, carrying, place } = state;
    viewport.follow(state, extent);
    if (controls.wantsFit) viewport.fit(state);
    const { wantsHint } = controls;
    controls.wantsFit = controls.wantsHint = false;
    const lying = (piece: number): Area =>
      areaOf(cut, { ...groupOf(state, piece), pieces: [piece] });
    if (hint !== undefined && (wantsHint || hint !== before?.hint))
      viewport.reveal(unionOf([lying(hint), boundsOf(cut, hint)]));
    else if (cursor === undefined) return;
    else if (cursor !== before?.cursor || carrying !== before.carrying || place !== before.place)
      viewport.reveal(carrying ? boundsOf(cut, place) : lying(cursor));
  }

  private takeImage(cut: Cut): Sprites {
    const whole = this.images.get(cut)?.canvas();
    if (!whole) throw new Error('The image of this jigsaw has not been loaded.');
    // The file may have changed its shape since it was cut, or a scene may stand in for it.
    const image = croppedTo(whole, frameOf(cut));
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
