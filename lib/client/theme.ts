export type Theme = 'dark' | 'light';

export const THEME_KEY = 'tablewright.theme';

/** Runs before the first paint, so that a light page never flashes dark. */
export const APPLY_SAVED_THEME = `try {
  if (localStorage.getItem('${THEME_KEY}') === 'light') document.documentElement.dataset.theme = 'light';
} catch {}`;
