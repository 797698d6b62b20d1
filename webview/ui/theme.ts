export interface Theme {
  readonly dark: boolean;
  readonly highContrast: boolean;
  readonly background: string;
  readonly foreground: string;
}

export function readTheme(): Theme {
  const kind = document.body.dataset.vscodeThemeKind ?? 'vscode-dark';
  const style = getComputedStyle(document.body);
  return {
    dark: !kind.endsWith('light'),
    highContrast: kind.includes('high-contrast'),
    background: style.getPropertyValue('--vscode-editor-background'),
    foreground: style.getPropertyValue('--vscode-editor-foreground'),
  };
}

/** The editor switches themes by rewriting attributes of the root and the body. */
export function watchTheme(onChange: () => void): void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['data-vscode-theme-kind'] });
}

let reducedMotion: MediaQueryList | undefined;

export function prefersStillness(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return document.body.classList.contains('vscode-reduce-motion') || reducedMotion.matches;
}
