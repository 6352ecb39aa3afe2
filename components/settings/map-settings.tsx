'use client';

import type { ReactNode } from 'react';

/** The sentence that opens every battle-map prompt. */
export function MapSettings(): ReactNode {
  return null;
}
