import * as vscode from 'vscode';
import type { Files } from '../files';
import { hasImageExtension } from '../formats';

const LISTINGS_AT_ONCE = 32;

/** Paths start at the root of a walk, and that of a folder ends in a slash. */
export interface Route {
  readonly root: vscode.Uri;
  readonly followsLinks: boolean;
  /** Called before anything in the folder is looked at. */
  enter?(folder: string, names: readonly string[]): Promise<void> | undefined;
  excludes(folder: string): boolean;
  goesOn(foldersListed: number): boolean;
}

export function uriIn(root: vscode.Uri, path: string): vscode.Uri {
  return vscode.Uri.joinPath(root, path.replace(/\/$/, ''));
}

/** The paths of the images below a folder, the nearest first. A folder that cannot be listed has none. */
export async function walk(files: Files, route: Route): Promise<string[]> {
  const { root } = route;
  const found: string[] = [];
  const waiting = [''];
  let walked: Promise<(string | undefined)[]> | undefined;
  /** A link that leads into what is walked already, or to a folder above it, would go in a circle. */
  const leadsOn = async (link: string): Promise<boolean> => {
    const trees = await (walked ??= Promise.all([files.realPath?.(root)]));
    const target = await files.realPath?.(uriIn(root, link));
    const meets = (tree = ''): boolean =>
      !target ||
      `${target}/`.startsWith(`${tree}/`) ||
      tree.startsWith(target.replace(/\/?$/, '/'));
    return !trees.some(meets) && trees.push(target) > 0;
  };
  const list = async (parent: string): Promise<void> => {
    const entries = await files.readDirectory(uriIn(root, parent));
    await route.enter?.(
      parent,
      entries.map(([name]) => name),
    );
    for (const [name, type] of entries) {
      const path = parent + name;
      if (type & vscode.FileType.File && hasImageExtension(name)) found.push(path);
      if (!(type & vscode.FileType.Directory) || route.excludes(`${path}/`)) continue;
      const isLink = type & vscode.FileType.SymbolicLink;
      if (!isLink || (route.followsLinks && (await leadsOn(path)))) waiting.push(`${path}/`);
    }
  };
  for (let listed = 0; listed < waiting.length && route.goesOn(listed);) {
    const batch = waiting.slice(listed, listed + LISTINGS_AT_ONCE);
    listed += batch.length;
    await Promise.allSettled(batch.map(list));
  }
  return found;
}
