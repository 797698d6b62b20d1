import { gainFor, lightOf } from '../flow/light';
import { FrameCanvas } from '../frameCanvas';
import type { Region } from '../region';
import type { DetectRequest } from './messages';

/** A dim view is brightened until its highlights are about here. */
const WELL_LIT = 0.75;

export class Viewfinder extends FrameCanvas {
  constructor(side: number) {
    super();
    this.fit({ width: side, height: side });
  }

  show({ frame, look }: DetectRequest, { centre, side, angle }: Region): ImageData {
    const { context } = this;
    const { width, height } = this.canvas;
    context.fillRect(0, 0, width, height);
    context.save();
    context.translate(width / 2, height / 2);
    context.scale(width / side, height / side);
    context.rotate(-angle);
    context.translate(-centre.x, -centre.y);
    context.drawImage(frame, 0, 0, look.size.width, look.size.height);
    context.restore();

    const view = context.getImageData(0, 0, width, height);
    const { data } = view;
    const gain = gainFor(lightOf(view).highlight, WELL_LIT);
    if (gain > 1) for (let at = 0; at < data.length; at++) data[at] = (data[at] ?? 0) * gain;
    return view;
  }
}
