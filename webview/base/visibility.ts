/** Behind a maximized editor group a page is not hidden: it lives on, with no width or no height. */
export function canBeSeen(): boolean {
  return !document.hidden && window.innerWidth > 0 && window.innerHeight > 0;
}

/** Calls back whenever `canBeSeen` may have changed. */
export function watchVisibility(onChange: () => void): void {
  document.addEventListener('visibilitychange', onChange);
  window.addEventListener('resize', onChange);
}
