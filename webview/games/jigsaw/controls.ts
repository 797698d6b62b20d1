import { type Point, rounded } from '../../base/geometry';
import type { Action } from '../../input/actions';
import type { Intent } from './rules';
import { unitOf } from './rules/cut';
import { pieceAt } from './rules/picking';
import type { State } from './rules/state';
import type { Viewport } from './viewport';

export const LETTERS = {
  undo: 'u',
  hint: 't',
  peek: 'v',
  edges: 'e',
  gather: 'g',
  zoomOut: '-',
  zoomIn: '+',
  fit: 'f',
} as const;
export type Tool = keyof typeof LETTERS;

const ZOOM_STEP = 1.4;
/** How far a grab may miss a piece, and a drop its place, in pixels. A hand is less exact. */
const SLACK_PIXELS = { mouse: 6, keys: 6, hand: 28 };
/** A drop snaps from this share of a cell, however far the view is zoomed in. */
const REACH = 0.22;

/** Turns actions into intents, and into moves of the view. */
export class Controls {
  /** The point by which the bare table is being dragged. */
  private panning: Point | undefined;
  /** The pieces are about to be gathered, and the view is then fitted to them. */
  wantsFit = false;
  /** A hint has been asked for, perhaps the same one again, and is to be brought into view. */
  wantsHint = false;

  constructor(private readonly viewport: Viewport) {}

  read(action: Action, state: State): Intent | undefined {
    const { viewport } = this;
    const slack = SLACK_PIXELS[action.input] / viewport.scale;
    switch (action.type) {
      case 'press':
      case 'release':
        return { type: action.type === 'press' ? 'step' : 'stop', direction: action.direction };
      case 'confirm':
        return { type: 'pick' };
      case 'cancel':
        return state.peeking ? { type: 'peek' } : undefined;
      case 'letter': {
        const tool = (Object.keys(LETTERS) as Tool[]).find(
          (name) => LETTERS[name] === action.letter,
        );
        return tool && this.use(tool, state);
      }
      case 'grab': {
        const at = this.onTable(action.at);
        const piece = pieceAt(state, at, slack);
        this.panning = piece === undefined ? at : undefined;
        return { type: 'grab', piece, at };
      }
      case 'point':
        if (this.panning) viewport.pan(this.panning, action.at);
        return undefined;
      case 'drop': {
        this.stopPanning();
        const reach = Math.round(Math.max(REACH * unitOf(state.cut), slack));
        return state.grip && { type: 'drop', at: this.onTable(action.at), reach };
      }
      default:
        return undefined;
    }
  }

  use(tool: Tool, state: State): Intent | undefined {
    const { viewport } = this;
    this.wantsHint ||= tool === 'hint';
    if (tool === 'gather') {
      this.wantsFit = true;
      return { type: tool, aspect: viewport.size.width / viewport.size.height };
    }
    if (tool === 'fit') viewport.fit(state);
    else if (tool === 'zoomIn') viewport.zoom(ZOOM_STEP);
    else if (tool === 'zoomOut') viewport.zoom(1 / ZOOM_STEP);
    else return { type: tool };
    return undefined;
  }

  stopPanning(): void {
    this.panning = undefined;
  }

  onTable(at: Point): Point {
    return rounded(this.viewport.toTable(this.viewport.onBoard(at)));
  }
}
