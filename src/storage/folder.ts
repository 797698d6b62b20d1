/** A folder of small text files in the extension's global storage, which all windows share. */
export interface Folder {
  names(): Promise<string[]>;
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, text: string): Promise<void>;
  delete(name: string): Promise<void>;
}
