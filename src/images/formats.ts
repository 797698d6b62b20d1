import { BMP } from 'image-size/types/bmp';
import { GIF } from 'image-size/types/gif';
import { HEIF } from 'image-size/types/heif';
import { ICO } from 'image-size/types/ico';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import { SVG_TYPE } from '../common/images';
import { type Bytes, textAt } from './bytes';
import * as whole from './completeness';
import { wholeJpeg } from './jpeg/scans';
import { FRAME_MARKERS, jpegSegments } from './jpeg/segments';

/** What the scan and the file dialog look for. The content alone decides how a file is read. */
export const EXTENSIONS = 'png apng jpg jpeg jpe jfif gif webp avif bmp ico svg svgz'.split(' ');

/** A file with one of these is offered in its menu too, where choosing it says why it does not play. */
export const UNSUPPORTED_EXTENSIONS = 'heic heif tif tiff psd jxl jp2 icns'.split(' ');

const endingIn = (endings: string[]): RegExp => new RegExp(`\\.(${endings.join('|')})$`, 'i');
const [IMAGE_NAME, UNSUPPORTED_NAME] = [endingIn(EXTENSIONS), endingIn(UNSUPPORTED_EXTENSIONS)];

export function hasImageExtension(name: string): boolean {
  return IMAGE_NAME.test(name);
}

export function isNamedAsImage(name: string): boolean {
  return IMAGE_NAME.test(name) || UNSUPPORTED_NAME.test(name);
}

export interface Dimensions {
  readonly width: number;
  readonly height: number;
}

export interface Format {
  readonly mediaType: string;
  measure?(bytes: Uint8Array): Dimensions;
  /** The file as it is to be decoded, or undefined if it is cut off. */
  whole?(bytes: Bytes): Bytes | undefined;
}

const asItIs = (isWhole: (bytes: Bytes) => boolean) => (bytes: Bytes) =>
  isWhole(bytes) ? bytes : undefined;

/** Signatures are matched against the first bytes, one character each. */
const RASTER_FORMATS: readonly (Format & { signature: RegExp })[] = [
  {
    mediaType: 'image/png',
    signature: /^\x89PNG(?!.{8}CgBI)/s,
    measure: (bytes) => PNG.calculate(bytes),
    whole: asItIs(whole.isWholePng),
  },
  {
    mediaType: 'image/jpeg',
    signature: /^\xff\xd8\xff/,
    measure: measureJpeg,
    whole: wholeJpeg,
  },
  {
    mediaType: 'image/gif',
    signature: /^GIF8[79]a/,
    measure: (bytes) => GIF.calculate(bytes),
    whole: asItIs(whole.isWholeGif),
  },
  {
    mediaType: 'image/webp',
    signature: /^RIFF.{4}WEBP/s,
    measure: (bytes) => WEBP.calculate(bytes),
    whole: asItIs(whole.isWholeWebp),
  },
  {
    mediaType: 'image/avif',
    signature: /^.{4}ftyp(.{4}){0,8}avi[fs]/s,
    measure: (bytes) => largest(HEIF.calculate(bytes)),
    whole: asItIs(whole.isWholeAvif),
  },
  {
    // The oldest kind of header has 16-bit sizes, which the library would misread.
    mediaType: 'image/bmp',
    signature: /^BM.{12}\f\0\0\0/s,
    whole: asItIs(whole.isWholeBmp),
  },
  {
    mediaType: 'image/bmp',
    signature: /^BM.{13}\0\0\0/s,
    measure: (bytes) => BMP.calculate(bytes),
    whole: asItIs(whole.isWholeBmp),
  },
  {
    mediaType: 'image/x-icon',
    // eslint-disable-next-line no-control-regex -- The signature is binary.
    signature: /^\0\0\x01\0[^\0]\0/,
    measure: (bytes) => largest(ICO.calculate(bytes)),
    whole: asItIs(whole.isWholeIco),
  },
];

/** Image formats that the editor's browser cannot decode, by the name that users know. */
const UNSUPPORTED: readonly (readonly [name: string, signature: RegExp])[] = [
  ['Apple CgBI', /^\x89PNG.{8}CgBI/s],
  ['TIFF', /^(II[*+]\0|MM\0[*+])/],
  ['HEIC', /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s],
  ['PSD', /^8BPS/],
  ['JPEG XL', /^(\xff\n|\0\0\0\fJXL )/],
  ['JPEG 2000', /^\0\0\0\fjP {2}/],
  ['ICNS', /^icns/],
  ['PDF', /^%PDF-/],
];

const SIGNATURE_LENGTH = 64;
/** Room for a licence and a document type before the root element. */
const PROLOGUE_LENGTH = 65_536;

export function formatOf(bytes: Uint8Array): Format | undefined {
  const start = textAt(bytes, 0, SIGNATURE_LENGTH);
  const raster = RASTER_FORMATS.find(({ signature }) => signature.test(start));
  return raster ?? (isSvg(bytes) ? { mediaType: SVG_TYPE } : undefined);
}

export function unsupportedFormatOf(bytes: Uint8Array): string | undefined {
  const start = textAt(bytes, 0, SIGNATURE_LENGTH);
  return UNSUPPORTED.find(([, signature]) => signature.test(start))?.[0];
}

/** The first element decides, so a web page with a drawing in it is none. */
function isSvg(bytes: Uint8Array): boolean {
  // Without its zero bytes and its mark, UTF-16 markup reads as any other.
  const text = new TextDecoder().decode(bytes.subarray(0, PROLOGUE_LENGTH));
  const markup = text
    .replace(/[\0\ufffd]/g, '')
    .replace(/<!--[^]*?(-->|$)/g, '')
    .replace(/<!ENTITY("[^"]*"|'[^']*'|[^"'>])*>/g, '')
    .trimStart();
  const firstElement = /<(?:\w+:)?(\w+)/.exec(markup)?.[1];
  return markup.startsWith('<') && firstElement === 'svg';
}

/** Given a whole file, the library copies it once for every segment and every stray byte. */
function measureJpeg(bytes: Uint8Array): Dimensions {
  const emptyStart = [0xff, 0xd8, 0xff, 0xe0, 0, 2];
  for (const { marker, at } of jpegSegments(bytes)) {
    if (!FRAME_MARKERS.includes(marker)) continue;
    return JPG.calculate(Uint8Array.of(...emptyStart, ...bytes.subarray(at, at + 9)));
  }
  throw new TypeError('The JPEG has no frame header of a common kind.');
}

function largest(first: Dimensions & { images?: Dimensions[] }): Dimensions {
  return (first.images ?? []).reduce(
    (a, b) => (b.width * b.height > a.width * a.height ? b : a),
    first,
  );
}
