import type { Folder } from '../storage/folder';
import type { Bytes } from './bytes';
import { unpackAndCheck } from './checks';
import { digestOf } from './copies';

/** Each is needed only until its run has a copy, which another window's may still be waiting for. */
const KEPT = 3;

/** Gives an image that has no file of its own one in this folder, and returns that file's name. */
export async function keepPasted(folder: Folder, name: string, bytes: Bytes): Promise<string> {
  await unpackAndCheck(name, bytes);
  const stored = `${Date.now()}.${await digestOf(bytes)}`;
  const earlier = (await folder.names()).sort().reverse();
  await folder.write(stored, bytes);
  for (const old of earlier.slice(KEPT - 1)) await folder.delete(old);
  return stored;
}
