import { context2d } from '../../base/canvas';
import { element, setHidden } from '../../base/dom';
import type { Point } from '../../base/geometry';
import './cameraLayer.css';
import { type Crop, onBoard } from './crop';

const SVG = 'http://www.w3.org/2000/svg';
const VIEW = { width: 1000, height: 1000 };

const BONES = [
  [0, 5, 9, 13, 17, 0],
  [0, 1, 2, 3, 4],
  [5, 6, 7, 8],
  [9, 10, 11, 12],
  [13, 14, 15, 16],
  [17, 18, 19, 20],
];

export class CameraLayer {
  readonly element = element('div', { class: 'layer camera-layer', 'aria-hidden': 'true' });
  private readonly video = element('canvas', { class: 'layer camera-video', hidden: '' });
  private readonly context = context2d(this.video, { alpha: false });
  private readonly strokes: SVGPathElement[];

  constructor() {
    const skeleton = document.createElementNS(SVG, 'svg');
    skeleton.setAttribute('class', 'layer skeleton');
    skeleton.setAttribute('viewBox', `0 0 ${VIEW.width} ${VIEW.height}`);
    skeleton.setAttribute('preserveAspectRatio', 'none');
    // A dark stroke under a light one shows on any picture.
    this.strokes = [0, 1].map(() => skeleton.appendChild(document.createElementNS(SVG, 'path')));
    this.element.append(this.video, skeleton);
  }

  showVideo(frame: ImageData, crop: Crop): void {
    const { video, context } = this;
    const width = Math.round((crop.right - crop.left) * frame.width);
    const height = Math.round((crop.bottom - crop.top) * frame.height);
    if (video.width !== width || video.height !== height) Object.assign(video, { width, height });
    // The style sheet mirrors the canvas, so the crop's right edge is the frame's left one.
    const left = Math.round((1 - crop.right) * frame.width);
    const top = Math.round(crop.top * frame.height);
    context.putImageData(frame, -left, -top, left, top, width, height);
    setHidden(video, false);
  }

  hideVideo(): void {
    this.video.hidden = true;
    this.video.width = 0;
  }

  /** Without landmarks, no skeleton is drawn. */
  showHand(landmarks: readonly Point[] | undefined, crop: Crop): void {
    const joints = (landmarks ?? []).map((landmark) => {
      const { x, y } = onBoard(landmark, crop, VIEW);
      return `${x.toFixed(1)},${y.toFixed(1)}`;
    });
    const path = landmarks ? BONES.map((bone) => `M${bone.map((i) => joints[i]).join('L')}`) : [];
    for (const stroke of this.strokes) stroke.setAttribute('d', path.join(''));
  }
}
