'use client';

import { useLayoutEffect, type ReactElement } from 'react';
import { applySavedTheme } from '@/lib/client/use-theme';
import { APPLY_SAVED_THEME } from '@/lib/formats/saved-theme';

/** For the GM's pages only: the players' screen stays dark on the GM's own second monitor. */
export function SavedTheme(): ReactElement {
  useLayoutEffect(applySavedTheme, []);
  // As a string of markup, since React warns of script elements that it meets in the browser.
  const markup = `<script>${APPLY_SAVED_THEME}</script>`;
  return <div hidden dangerouslySetInnerHTML={{ __html: markup }} />;
}
