import type { Size } from '../base/geometry';
import type { PlayableImage } from './opening';
import { createSurface } from './surface';

/** Twice its size on the shelf. */
const SIZE = { width: 96, height: 60 };

const made = new WeakMap<PlayableImage, string>();

/** A picture for the shelf, as a `data:` address of a few kilobytes. */
export function thumbnailFrom(
  paint: (context: CanvasRenderingContext2D, size: Size) => void,
): string {
  const context = createSurface(SIZE);
  paint(context, SIZE);
  return context.canvas.toDataURL('image/jpeg', 0.8);
}

/** Of the middle of an image. */
export function thumbnailOf(image: PlayableImage): string {
  const known = made.get(image);
  if (known) return known;
  const address = thumbnailFrom((context, size) => {
    const source = image.canvas(size.width);
    const scale = Math.max(size.width / source.width, size.height / source.height);
    const [width, height] = [scale * source.width, scale * source.height];
    context.drawImage(source, (size.width - width) / 2, (size.height - height) / 2, width, height);
  });
  made.set(image, address);
  return address;
}
