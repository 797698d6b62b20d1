import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { ImageBytes, ImageFile } from '../common/images';
import { fileNameOf, messageOf } from '../common/text';
import { checkLength, checkUnasked, Refusal, unpackAndCheck } from './checks';
import type { Files } from './files';

const DRAWINGS_KEPT = 4;

/** The codes of the editor's errors, and of Node's. */
const MISSING = ['FileNotFound', 'FileNotADirectory', 'ENOENT', 'ENOTDIR'];
const FORBIDDEN = ['NoPermissions', 'EACCES', 'EPERM'];

export function fileAt(uri: vscode.Uri): ImageFile {
  return { uri: uri.toString(), name: fileNameOf(uri.path) };
}

function versionIn({ size, mtime }: Pick<vscode.FileStat, 'mtime' | 'size'>): string {
  return `${size} ${mtime}`;
}

/** Reads and checks files, and keeps the pixels of the last few that were slow to draw. */
export class ImageReader {
  private readonly slow = new Map<string, { version: string; drawn?: ImageBytes }>();

  constructor(private readonly files: Files) {}

  async versionOf({ uri }: ImageFile): Promise<string | undefined> {
    return this.files.stat(vscode.Uri.parse(uri)).then(versionIn, () => undefined);
  }

  /** 0 for a missing file. */
  async lengthOf(uri: vscode.Uri): Promise<number> {
    return this.files.stat(uri).then(
      ({ size }) => size,
      () => 0,
    );
  }

  /** Whatever goes wrong, it rejects with a refusal. `isAsked` if the player chose this very file. */
  async read({ uri, name }: ImageFile, isAsked: boolean): Promise<ImageBytes> {
    try {
      const address = vscode.Uri.parse(uri, true);
      const stat = await this.files.stat(address);
      if (stat.type & vscode.FileType.Directory) {
        throw new Refusal(t('“{0}” is a folder. Pick an image in it.', name));
      }
      checkLength(name, stat.size);
      const [version, known] = [versionIn(stat), this.slow.get(uri)];
      if (known?.version === version && known.drawn) return known.drawn;
      // The answer may be a Node buffer, which reaches a page as a plain object.
      const bytes = new Uint8Array(await this.files.readFile(address));
      const image = await unpackAndCheck(name, bytes);
      if (!isAsked) checkUnasked(name, image);
      if (image.isSlow) this.slow.set(uri, { version });
      for (const old of [...this.slow.keys()].slice(0, -DRAWINGS_KEPT)) this.slow.delete(old);
      return { ...image, version };
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(whyUnread(name, error));
    }
  }

  keepDrawn(uri: string, png: ImageBytes['bytes']): void {
    const known = this.slow.get(uri);
    if (known) known.drawn = { bytes: png, mediaType: 'image/png', version: known.version };
  }
}

function whyUnread(name: string, error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (MISSING.includes(code)) {
    return t('“{0}” no longer exists: it was moved or deleted. Pick another image.', name);
  }
  if (FORBIDDEN.includes(code)) {
    return t('“{0}” may not be read. Check its permissions, or pick another image.', name);
  }
  const reason = messageOf(error);
  return t('“{0}” could not be read ({1}). Try again, or pick another image.', name, reason);
}
