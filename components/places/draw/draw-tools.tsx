'use client';

import type { ReactNode } from 'react';

export function DrawTools(): ReactNode {
  return null;
}
