'use client';

import type { ReactNode } from 'react';

export function AlarmBar(): ReactNode {
  return null;
}
