import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { ImageBytes, ImageFile } from '../common/images';
import { fileNameOf, messageOf } from '../common/text';
import { checkLength, checkUnasked, unpackAndCheck } from './checks';
import { digestOf } from './copies';
import type { Files } from './files';
import { Refusal } from './refusal';

const DRAWINGS_KEPT = 4;

/** The codes of the editor's errors, and of Node's. */
const MISSING = ['FileNotFound', 'FileNotADirectory', 'ENOENT', 'ENOTDIR'];
const FORBIDDEN = ['NoPermissions', 'EACCES', 'EPERM'];

export function fileAt(uri: vscode.Uri): ImageFile {
  return { uri: uri.toString(), name: fileNameOf(uri.path) };
}

export class ImageReader {
  private readonly drawn = new Map<string, ImageBytes>();

  constructor(private readonly files: Files) {}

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
      // The answer may be a Node buffer, which reaches a page as a plain object.
      const bytes = new Uint8Array(await this.files.readFile(address));
      const digest = await digestOf(bytes);
      const image = this.drawn.get(digest) ?? (await unpackAndCheck(name, bytes));
      if (!isAsked) checkUnasked(name, image);
      return { ...image, digest };
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(whyUnread(name, error));
    }
  }

  keepDrawn(digest: string, png: ImageBytes['bytes']): void {
    this.drawn.set(digest, { bytes: png, mediaType: 'image/png' });
    for (const old of [...this.drawn.keys()].slice(0, -DRAWINGS_KEPT)) this.drawn.delete(old);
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
