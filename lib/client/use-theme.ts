import { useSyncExternalStore } from 'react';
import { THEME_KEY } from '@/lib/formats/saved-theme';

export type Theme = 'dark' | 'light';

/** What `APPLY_SAVED_THEME` does, for a page that is reached without a full load. */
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
