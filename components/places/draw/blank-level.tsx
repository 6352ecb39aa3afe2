'use client';

import type { ReactNode } from 'react';

export function BlankLevel(): ReactNode {
  return null;
}
