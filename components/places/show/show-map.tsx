'use client';

import type { ReactNode } from 'react';

export function ShowMap(): ReactNode {
  return null;
}
