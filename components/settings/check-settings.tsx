'use client';

import type { ReactNode } from 'react';

/** The price of hurrying, and the level cap. */
export function CheckSettings(): ReactNode {
  return null;
}
