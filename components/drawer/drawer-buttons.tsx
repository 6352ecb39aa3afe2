'use client';

import type { ReactNode } from 'react';

/** The footer's ways to the drawer and to a new note. */
export function DrawerButtons(): ReactNode {
  return null;
}
