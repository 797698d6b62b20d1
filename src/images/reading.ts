import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { ImageBytes, ImageFile } from '../common/images';
import { fileNameOf, messageOf } from '../common/text';
import { checkImage, checkLength, Refusal } from './checks';

export function fileAt(uri: vscode.Uri): ImageFile {
  return { uri: uri.toString(), name: fileNameOf(uri.path) };
}

/** Reads and checks a file. Whatever goes wrong, it rejects with a refusal. */
export async function readImage({ uri, name }: ImageFile): Promise<ImageBytes> {
  try {
    const address = vscode.Uri.parse(uri, true);
    const { type, size } = await vscode.workspace.fs.stat(address);
    if (type & vscode.FileType.Directory) {
      throw new Refusal(t('“{0}” is a folder. Pick an image in it.', name));
    }
    checkLength(name, size);
    const bytes = await vscode.workspace.fs.readFile(address);
    // The editor may answer with a Node buffer, which reaches a page as a plain object.
    return checkImage(name, new Uint8Array(bytes));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(whyUnread(name, error));
  }
}

function whyUnread(name: string, error: unknown): string {
  const code = error instanceof vscode.FileSystemError ? error.code : undefined;
  if (code === 'FileNotFound' || code === 'FileNotADirectory') {
    return t('“{0}” no longer exists: it was moved or deleted. Pick another image.', name);
  }
  if (code === 'NoPermissions') {
    return t('“{0}” may not be read. Check its permissions, or pick another image.', name);
  }
  const reason = messageOf(error);
  return t('“{0}” could not be read ({1}). Try again, or pick another image.', name, reason);
}
