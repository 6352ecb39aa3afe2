/** Where the browser keeps the GM's choice. */
export const THEME_KEY = 'tablewright.theme';

/**
 * Runs before the first paint, so that a light page never flashes dark. The content security
 * policy allows it by its hash.
 */
export const APPLY_SAVED_THEME = `try {
  if (localStorage.getItem('${THEME_KEY}') === 'light') document.documentElement.dataset.theme = 'light';
} catch {}`;
