'use client';

import type { ReactNode } from 'react';

/** How many routes a critical fact wants. */
export function FactSettings(): ReactNode {
  return null;
}
