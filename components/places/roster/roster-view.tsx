'use client';

import type { ReactNode } from 'react';

export function RosterView(): ReactNode {
  return null;
}
