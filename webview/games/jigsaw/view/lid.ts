import { t } from '@vscode/l10n';
import type { Area } from '../../../base/area';
import { context2d } from '../../../base/canvas';
import { element, placeOver, setAttributes, setHidden } from '../../../base/dom';
import { clamp, distance, minus, type Point } from '../../../base/geometry';
import type { CloseUp } from '../../../images/closeUp';
import { LETTERS } from '../controls';
import type { Cut } from '../rules/cut';
import { FIRST_LID, lidArea } from '../rules/look';
import { isSolved, type State } from '../rules/state';
import type { Viewport } from '../viewport';

const SHARES = { least: 0.12, steps: [FIRST_LID.share, 0.38, 0.6], most: 0.9 };
const HANDLE_PIXELS = 26;
/** A lid that is being sized is drawn again only in such steps. */
const WIDTH_STEP = 96;

/** The small copy of the image that lies over the table. */
export class LidView {
  private readonly canvas = element('canvas', { 'aria-hidden': 'true' });
  readonly node = element(
    'div',
    {
      class: 'lid',
      title: t(
        'Drag the lid to move it ({0}), or its corner to size it ({1}).',
        LETTERS.lidCorner.toUpperCase(),
        LETTERS.lidSize.toUpperCase(),
      ),
    },
    this.canvas,
    element('div', { class: 'handle' }),
  );
  private drawn: CloseUp | undefined;
  /** The corner with the handle: 0 is left or top, and 1 right or bottom. It faces the middle. */
  private corner: Point = { x: 0, y: 1 };
  private isSizing = false;

  constructor(private readonly viewport: Viewport) {}

  toggle(): void {
    const { lid } = this.viewport;
    this.viewport.lid = { ...lid, isHidden: !lid.isHidden };
  }

  /** Clockwise. */
  toNextCorner(): void {
    const { lid } = this.viewport;
    this.viewport.lid = { ...lid, x: 1 - Math.round(lid.y), y: Math.round(lid.x), isHidden: false };
  }

  toNextSize(): void {
    const { lid } = this.viewport;
    const share = SHARES.steps.find((step) => step > lid.share) ?? FIRST_LID.share;
    this.viewport.lid = { ...lid, share, isHidden: false };
  }

  /** Takes hold of it. What it returns moves or sizes it to follow the pointer. */
  grab(cut: Cut, from: Point): (to: Point) => void {
    const { viewport, corner } = this;
    const { lid, size } = viewport;
    const before = lidArea(lid, size, cut);
    const handle = {
      x: before.x + corner.x * before.width,
      y: before.y + corner.y * before.height,
    };
    const isSizing = (this.isSizing = distance(handle, from) <= HANDLE_PIXELS);
    const put = (share: number, at: (area: Area) => Point): void => {
      const area = lidArea({ ...lid, share }, size, cut);
      const { x, y } = at(area);
      const along = (place: number, room: number): number => clamp(place / Math.max(1, room), 0, 1);
      const [across, down] = [size.width - area.width, size.height - area.height];
      viewport.lid = { ...lid, share, x: along(x, across), y: along(y, down) };
    };
    return (to) => {
      const { x, y } = minus(to, from);
      const pulled = (2 * corner.x - 1) * x + (2 * corner.y - 1) * y;
      const share = lid.share * (1 + pulled / (before.width + before.height));
      if (!isSizing) put(lid.share, () => ({ x: before.x + x, y: before.y + y }));
      else
        put(clamp(share, SHARES.least, SHARES.most), ({ width, height }) => ({
          x: before.x + (1 - corner.x) * (before.width - width),
          y: before.y + (1 - corner.y) * (before.height - height),
        }));
    };
  }

  draw(state: State, image: CloseUp, isHeld: boolean): void {
    const { viewport, node, canvas } = this;
    const area = isSolved(state) ? undefined : viewport.lidArea;
    setHidden(node, !area);
    if (!area) return;
    if (!isHeld || !this.isSizing)
      this.corner = { x: Number(viewport.lid.x < 0.5), y: Number(viewport.lid.y < 0.5) };
    placeOver(node, area);
    setAttributes(node, {
      'data-handle': `${this.corner.y ? 's' : 'n'}${this.corner.x ? 'e' : 'w'}`,
      'data-in-the-way': viewport.isLidInTheWay(state) ? '' : undefined,
    });
    const pixels = Math.ceil((area.width * devicePixelRatio) / WIDTH_STEP) * WIDTH_STEP;
    if (image === this.drawn && canvas.width === pixels) return;
    this.drawn = image;
    [canvas.width, canvas.height] = [pixels, Math.round((pixels * area.height) / area.width)];
    const context = context2d(canvas);
    context.imageSmoothingQuality = 'medium';
    image.paint(context, canvas);
  }
}
