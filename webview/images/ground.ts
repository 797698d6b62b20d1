import { alphaAt, colourAt, contrast, type Colour, type Pixels } from './pixels';

const LIGHT: Colour = [244, 244, 246];
const DARK: Colour = [32, 36, 46];
/** For a picture with both black and white in its outline. */
const MIDDLE: Colour = [132, 142, 160];

/** More contrast than this makes an outline no easier to see. */
const PLAIN_CONTRAST = 90;
/** A later ground has to be this much better than an earlier one. */
const CLEAR_GAIN = 1.15;

/** The colour to lay under a transparent picture: the one against which its outline shows best. */
export function chooseGround(pixels: Pixels): Colour {
  const grounds = [LIGHT, DARK, MIDDLE].map((colour) => ({ colour, visibility: 0 }));
  const { width, height } = pixels;
  const weigh = (a: number, b: number): void => {
    const step = alphaAt(pixels, a) - alphaAt(pixels, b);
    if (step === 0) return;
    const outline = colourAt(pixels, step > 0 ? a : b);
    for (const ground of grounds) {
      const shown = Math.min(PLAIN_CONTRAST, contrast(outline, ground.colour));
      ground.visibility += Math.abs(step) * shown;
    }
  };
  for (let index = 0; index < width * height; index++) {
    if (index % width > 0) weigh(index, index - 1);
    if (index >= width) weigh(index, index - width);
  }
  return grounds.reduce((best, next) =>
    next.visibility > CLEAR_GAIN * best.visibility ? next : best,
  ).colour;
}
