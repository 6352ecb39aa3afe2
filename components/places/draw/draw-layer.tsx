'use client';

import type { ReactNode } from 'react';

export function DrawLayer(): ReactNode {
  return null;
}
