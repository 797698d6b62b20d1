import { t } from '@vscode/l10n';
import { request } from '../../src/common/hostRequests';
import { type GivenImage, type ImageFile, MAX_BYTES } from '../../src/common/images';
import type { HostLink } from '../../src/common/messages';

/** What a browser calls the pixels on the clipboard. */
const UNNAMED = 'image.png';
const DRAG_SILENCE_MS = 600;

/** Hands over each image that is dropped on the page or pasted into it, once the host has checked it. */
export function listenForImages(link: HostLink, play: (image: ImageFile) => void): void {
  const take = async (given: GivenImage | Promise<GivenImage>): Promise<void> => {
    const image = await request(link, 'takeImage', await given);
    if (image) play(image);
  };
  let unmarking: number | undefined;
  /** No event tells of a drag that the editor has taken over, but one comes often while it is here. */
  const mark = (isOver: boolean): void => {
    clearTimeout(unmarking);
    document.body.classList.toggle('drop-over', isOver);
    if (isOver) unmarking = window.setTimeout(() => mark(false), DRAG_SILENCE_MS);
  };

  document.addEventListener('paste', (event) => {
    const [file] = event.clipboardData?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void take(contentOf(file, file.name === UNNAMED ? t('Pasted image') : file.name));
  });
  for (const type of ['dragenter', 'dragover', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      const data = event.dataTransfer;
      if (!data?.types.some((kind) => kind === 'Files' || kind === 'text/uri-list')) return;
      event.preventDefault();
      // The editor would take the drag over, to open the file in a tab.
      event.stopPropagation();
      mark(type !== 'drop');
      if (type !== 'drop') return;
      const [[file], [uri]] = [data.files, data.getData('text/uri-list').match(/^[^#\s].*/m) ?? []];
      if (file) void take(contentOf(file, file.name));
      else if (uri) void take({ uri });
    });
  }
}

/** A folder, which cannot be read, goes as an empty file. */
async function contentOf(file: File, name: string): Promise<GivenImage> {
  const reading = file.slice(0, file.size > MAX_BYTES ? 0 : undefined).arrayBuffer();
  const bytes = new Uint8Array(await reading.catch(() => new ArrayBuffer(0)));
  return { name, length: file.size, bytes };
}
