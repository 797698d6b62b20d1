// Runs in every frame of the browser, where it notes what a page does and when.

declare global {
  var probe: {
    /** On the clock of `Date`, which all processes share. */
    commandedAt: number;
    firstDrawnAt: number | undefined;
    clickedAt?: number;
    firstPointerAt?: number;
    /** Animation frames and timers that the page asked for and was given. */
    callbacks: number;
    /** The time that they took, and how many of them were frames. */
    callbackMs: number;
    frames: number;
    /** Notes each value of an attribute of `<main>` until then, and counts the frames drawn. */
    watch(name: string, until: number): Promise<{ values: [number, string][]; rate: number }>;
  };
}

export function installProbe(): void {
  const main = () => document.querySelector('main');

  globalThis.probe = {
    commandedAt: 0,
    firstDrawnAt: undefined,
    callbacks: 0,
    callbackMs: 0,
    frames: 0,
    async watch(name, until) {
      const values: [number, string][] = [];
      const note = () => values.push([Date.now(), main()!.getAttribute(name) ?? '']);
      const observer = new MutationObserver(note);
      observer.observe(main()!, { attributeFilter: [name] });
      note();
      // A filmed hand may pinch a button, and so choose another board or another game.
      main()!.addEventListener('click', (event) => event.stopPropagation(), { capture: true });
      const from = Date.now();
      let frames = 0;
      for (; Date.now() < until; frames++) await new Promise(requestAnimationFrame);
      observer.disconnect();
      return { values, rate: (frames * 1000) / (Date.now() - from) };
    },
  };

  if (window === window.top) {
    const note = () => (probe.commandedAt = Date.now());
    addEventListener('keydown', ({ key }) => key === 'Enter' && note(), { capture: true });
    // A command that is not the palette's first is clicked.
    return addEventListener('click', note, { capture: true });
  }
  const now = performance.now.bind(performance);
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval'] as const) {
    const original = window[name].bind(window) as (...args: unknown[]) => number;
    const counted = (callback: (...args: unknown[]) => void, ...rest: unknown[]) =>
      original(
        (...args: unknown[]) => {
          probe.callbacks++;
          if (name === 'requestAnimationFrame') probe.frames++;
          const from = now();
          callback(...args);
          probe.callbackMs += now() - from;
        },
        ...rest,
      );
    Object.assign(window, { [name]: counted });
  }
  // A webview's document is replaced after this has run, so an observer would watch the old one.
  const { setAttribute } = Element.prototype;
  Element.prototype.setAttribute = function (name, value) {
    if (name === 'data-phase') queueMicrotask(() => (probe.firstDrawnAt ??= Date.now()));
    if (name === 'data-pointer' && value) probe.firstPointerAt ??= Date.now();
    setAttribute.call(this, name, value);
  };
}
