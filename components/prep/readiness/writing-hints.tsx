'use client';

import type { ReactNode } from 'react';

/** Advice beside the editor on what no program can judge. */
export function WritingHints(_props: { isInBox: boolean }): ReactNode {
  return null;
}
