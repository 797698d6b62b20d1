import type { PlayableImage } from './opening';
import { createSurface } from './surface';

/** Twice its size on the shelf. */
const SIZE = { width: 96, height: 60 };

const made = new WeakMap<PlayableImage, string>();

/** The middle of an image, as a `data:` address of a few kilobytes. */
export function thumbnailOf(image: PlayableImage): string {
  const known = made.get(image);
  if (known) return known;
  const [context, source] = [createSurface(SIZE), image.canvas(SIZE.width)];
  const scale = Math.max(SIZE.width / source.width, SIZE.height / source.height);
  const [width, height] = [scale * source.width, scale * source.height];
  context.drawImage(source, (SIZE.width - width) / 2, (SIZE.height - height) / 2, width, height);
  const address = context.canvas.toDataURL('image/jpeg', 0.8);
  made.set(image, address);
  return address;
}
