import type { Workbench } from './workbench';

/** Notes each place in a window that gets the keyboard. The result lists them since its last call. */
export async function followKeyboard({ page }: Workbench): Promise<() => Promise<string[]>> {
  const trail = await page.evaluateHandle(() => {
    const places: string[] = [];
    const note = ({ target }: FocusEvent) => {
      const element = target as HTMLElement;
      const file = element.closest<HTMLElement>('.monaco-editor')?.dataset.uri;
      if (element.closest('.xterm')) places.push(/^Terminal \d+/.exec(element.ariaLabel)[0]);
      else if (element.closest('.notebookOverlay')) places.push('notebook');
      else if (file) places.push(file.split('/').at(-1));
    };
    addEventListener('focusin', note, { capture: true });
    return places;
  });
  return async () => [...new Set(await trail.evaluate((places) => places.splice(0)))];
}
