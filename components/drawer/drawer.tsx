'use client';

import type { ReactNode } from 'react';

/** Facts, threads and notes, beside any page. */
export function Drawer(): ReactNode {
  return null;
}
