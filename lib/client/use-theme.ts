import { useSyncExternalStore } from 'react';

export type Theme = 'dark' | 'light';

const THEME_KEY = 'tablewright.theme';

/** Runs before the first paint, so that a light page never flashes dark. */
export const APPLY_SAVED_THEME = `try {
  if (localStorage.getItem('${THEME_KEY}') === 'light') document.documentElement.dataset.theme = 'light';
} catch {}`;

/** The same, for a page that is reached without a full load. */
export function applySavedTheme(): void {
  try {
    if (localStorage.getItem(THEME_KEY) === 'light') setTheme('light');
  } catch {
    // With storage switched off, nothing was saved.
  }
}

interface ThemeControl {
  theme: Theme;
  setTheme: (theme: Theme) => void;
  toggleTheme: () => void;
}

function currentTheme(): Theme {
  return document.documentElement.dataset.theme === 'light' ? 'light' : 'dark';
}

function subscribe(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

function setTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem(THEME_KEY, theme);
  } catch {
    // With storage switched off, the choice lasts until the page is closed.
  }
}

function toggleTheme(): void {
  setTheme(currentTheme() === 'dark' ? 'light' : 'dark');
}

export function useTheme(): ThemeControl {
  const theme = useSyncExternalStore<Theme>(subscribe, currentTheme, () => 'dark');
  return { theme, setTheme, toggleTheme };
}
