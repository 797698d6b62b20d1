/** A folder in the extension's global storage, which all windows share. */
export interface Folder {
  names(): Promise<string[]>;
  read(name: string): Promise<Uint8Array | undefined>;
  /** A file is there whole, or not at all. */
  write(name: string, content: string | Uint8Array): Promise<void>;
  delete(name: string): Promise<void>;
}
